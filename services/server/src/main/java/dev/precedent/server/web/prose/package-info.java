@NullMarked
package dev.precedent.server.web.prose;

import org.jspecify.annotations.NullMarked;
