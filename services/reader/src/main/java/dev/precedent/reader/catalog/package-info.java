@NullMarked
package dev.precedent.reader.catalog;

import org.jspecify.annotations.NullMarked;
