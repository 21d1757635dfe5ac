@NullMarked
package dev.precedent.application.feed;

import org.jspecify.annotations.NullMarked;
