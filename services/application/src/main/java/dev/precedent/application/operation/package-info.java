@NullMarked
package dev.precedent.application.operation;

import org.jspecify.annotations.NullMarked;
