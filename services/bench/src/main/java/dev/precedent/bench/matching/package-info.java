@NullMarked
package dev.precedent.bench.matching;

import org.jspecify.annotations.NullMarked;
