@NullMarked
package dev.precedent.domain.version;

import org.jspecify.annotations.NullMarked;
