@NullMarked
package dev.precedent.store.kafka;

import org.jspecify.annotations.NullMarked;
