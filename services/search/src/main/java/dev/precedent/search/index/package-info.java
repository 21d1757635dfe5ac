@NullMarked
package dev.precedent.search.index;

import org.jspecify.annotations.NullMarked;
