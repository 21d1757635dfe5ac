@NullMarked
package dev.precedent.domain.issue;

import org.jspecify.annotations.NullMarked;
