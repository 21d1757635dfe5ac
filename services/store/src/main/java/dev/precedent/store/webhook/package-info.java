@NullMarked
package dev.precedent.store.webhook;

import org.jspecify.annotations.NullMarked;
