@NullMarked
package dev.precedent.reader.language;

import org.jspecify.annotations.NullMarked;
