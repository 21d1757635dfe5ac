@NullMarked
package dev.precedent.reader;

import org.jspecify.annotations.NullMarked;
