@NullMarked
package dev.precedent.reader.workaround;

import org.jspecify.annotations.NullMarked;
