@NullMarked
package dev.precedent.server.kafka;

import org.jspecify.annotations.NullMarked;
