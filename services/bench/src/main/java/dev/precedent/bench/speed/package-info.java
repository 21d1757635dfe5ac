@NullMarked
package dev.precedent.bench.speed;

import org.jspecify.annotations.NullMarked;
