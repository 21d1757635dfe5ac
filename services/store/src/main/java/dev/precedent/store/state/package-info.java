@NullMarked
package dev.precedent.store.state;

import org.jspecify.annotations.NullMarked;
