@NullMarked
package dev.precedent.domain.erasure;

import org.jspecify.annotations.NullMarked;
