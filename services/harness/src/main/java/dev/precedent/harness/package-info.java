@NullMarked
package dev.precedent.harness;

import org.jspecify.annotations.NullMarked;
