@NullMarked
package dev.precedent.domain.event;

import org.jspecify.annotations.NullMarked;
