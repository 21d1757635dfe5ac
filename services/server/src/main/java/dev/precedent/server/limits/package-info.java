@NullMarked
package dev.precedent.server.limits;

import org.jspecify.annotations.NullMarked;
