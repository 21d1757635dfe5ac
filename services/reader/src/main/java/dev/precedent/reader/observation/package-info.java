@NullMarked
package dev.precedent.reader.observation;

import org.jspecify.annotations.NullMarked;
