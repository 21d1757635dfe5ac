@NullMarked
package dev.precedent.store.vector;

import org.jspecify.annotations.NullMarked;
