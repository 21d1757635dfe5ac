@NullMarked
package dev.precedent.server.monitoring;

import org.jspecify.annotations.NullMarked;
