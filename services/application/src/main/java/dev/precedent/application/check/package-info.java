/** Tells which known issues hit a stack. */
@NullMarked
package dev.precedent.application.check;

import org.jspecify.annotations.NullMarked;
