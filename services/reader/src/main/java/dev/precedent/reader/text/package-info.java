@NullMarked
package dev.precedent.reader.text;

import org.jspecify.annotations.NullMarked;
