@NullMarked
package dev.precedent.store.match;

import org.jspecify.annotations.NullMarked;
