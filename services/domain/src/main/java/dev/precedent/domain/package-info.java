@NullMarked
package dev.precedent.domain;

import org.jspecify.annotations.NullMarked;
