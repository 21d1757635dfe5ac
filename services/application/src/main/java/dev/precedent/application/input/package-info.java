@NullMarked
package dev.precedent.application.input;

import org.jspecify.annotations.NullMarked;
