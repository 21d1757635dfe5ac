@NullMarked
package dev.precedent.application.imports;

import org.jspecify.annotations.NullMarked;
