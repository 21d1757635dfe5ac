@NullMarked
package dev.precedent.reader.learning;

import org.jspecify.annotations.NullMarked;
