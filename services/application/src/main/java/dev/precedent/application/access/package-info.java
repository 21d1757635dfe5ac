@NullMarked
package dev.precedent.application.access;

import org.jspecify.annotations.NullMarked;
