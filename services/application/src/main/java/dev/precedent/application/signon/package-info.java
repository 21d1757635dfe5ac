@NullMarked
package dev.precedent.application.signon;

import org.jspecify.annotations.NullMarked;
