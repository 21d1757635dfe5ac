@NullMarked
package dev.precedent.search.match;

import org.jspecify.annotations.NullMarked;
