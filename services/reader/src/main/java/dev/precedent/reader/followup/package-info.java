@NullMarked
package dev.precedent.reader.followup;

import org.jspecify.annotations.NullMarked;
