@NullMarked
package dev.precedent.reader.mention;

import org.jspecify.annotations.NullMarked;
