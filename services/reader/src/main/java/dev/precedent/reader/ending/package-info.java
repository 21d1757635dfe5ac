@NullMarked
package dev.precedent.reader.ending;

import org.jspecify.annotations.NullMarked;
