@NullMarked
package dev.precedent.application.match;

import org.jspecify.annotations.NullMarked;
