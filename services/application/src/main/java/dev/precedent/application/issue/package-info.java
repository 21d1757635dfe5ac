@NullMarked
package dev.precedent.application.issue;

import org.jspecify.annotations.NullMarked;
