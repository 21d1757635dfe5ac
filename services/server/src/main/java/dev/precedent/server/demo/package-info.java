@NullMarked
package dev.precedent.server.demo;

import org.jspecify.annotations.NullMarked;
