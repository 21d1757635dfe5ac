@NullMarked
package dev.precedent.bench;

import org.jspecify.annotations.NullMarked;
