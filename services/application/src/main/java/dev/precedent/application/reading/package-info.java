@NullMarked
package dev.precedent.application.reading;

import org.jspecify.annotations.NullMarked;
