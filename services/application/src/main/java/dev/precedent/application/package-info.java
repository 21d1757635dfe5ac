@NullMarked
package dev.precedent.application;

import org.jspecify.annotations.NullMarked;
