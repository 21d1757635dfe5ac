@NullMarked
package dev.precedent.store.embedded;

import org.jspecify.annotations.NullMarked;
