@NullMarked
package dev.precedent.application.background;

import org.jspecify.annotations.NullMarked;
