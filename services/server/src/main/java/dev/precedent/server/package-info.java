@NullMarked
package dev.precedent.server;

import org.jspecify.annotations.NullMarked;
