@NullMarked
package dev.precedent.bench.faults;

import org.jspecify.annotations.NullMarked;
