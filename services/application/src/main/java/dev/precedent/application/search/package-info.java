@NullMarked
package dev.precedent.application.search;

import org.jspecify.annotations.NullMarked;
