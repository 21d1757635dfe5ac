@NullMarked
package dev.precedent.application.webhook;

import org.jspecify.annotations.NullMarked;
