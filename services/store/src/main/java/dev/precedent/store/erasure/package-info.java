@NullMarked
package dev.precedent.store.erasure;

import org.jspecify.annotations.NullMarked;
