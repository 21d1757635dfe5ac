@NullMarked
package dev.precedent.domain.fact;

import org.jspecify.annotations.NullMarked;
