@NullMarked
package dev.precedent.server.web.filing;

import org.jspecify.annotations.NullMarked;
