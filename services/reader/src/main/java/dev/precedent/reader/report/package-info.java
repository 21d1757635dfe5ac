@NullMarked
package dev.precedent.reader.report;

import org.jspecify.annotations.NullMarked;
