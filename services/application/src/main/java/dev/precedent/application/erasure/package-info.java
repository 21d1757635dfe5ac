@NullMarked
package dev.precedent.application.erasure;

import org.jspecify.annotations.NullMarked;
