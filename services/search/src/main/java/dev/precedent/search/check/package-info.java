/** Finds the issues that may hit a stack. */
@NullMarked
package dev.precedent.search.check;

import org.jspecify.annotations.NullMarked;
