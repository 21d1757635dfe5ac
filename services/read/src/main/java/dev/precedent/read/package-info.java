@NullMarked
package dev.precedent.read;

import org.jspecify.annotations.NullMarked;
