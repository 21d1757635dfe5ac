@NullMarked
package dev.precedent.store.log;

import org.jspecify.annotations.NullMarked;
