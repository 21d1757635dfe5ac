@NullMarked
package dev.precedent.store.backup;

import org.jspecify.annotations.NullMarked;
