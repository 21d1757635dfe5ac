@NullMarked
package dev.precedent.domain.command;

import org.jspecify.annotations.NullMarked;
