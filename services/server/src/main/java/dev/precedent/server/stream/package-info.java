@NullMarked
package dev.precedent.server.stream;

import org.jspecify.annotations.NullMarked;
