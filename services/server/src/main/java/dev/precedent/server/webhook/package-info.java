@NullMarked
package dev.precedent.server.webhook;

import org.jspecify.annotations.NullMarked;
