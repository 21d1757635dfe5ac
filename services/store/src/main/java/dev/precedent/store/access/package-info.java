@NullMarked
package dev.precedent.store.access;

import org.jspecify.annotations.NullMarked;
