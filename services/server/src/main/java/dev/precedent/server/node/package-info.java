@NullMarked
package dev.precedent.server.node;

import org.jspecify.annotations.NullMarked;
