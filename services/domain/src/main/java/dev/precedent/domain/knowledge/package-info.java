@NullMarked
package dev.precedent.domain.knowledge;

import org.jspecify.annotations.NullMarked;
