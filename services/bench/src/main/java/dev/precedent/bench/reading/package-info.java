@NullMarked
package dev.precedent.bench.reading;

import org.jspecify.annotations.NullMarked;
