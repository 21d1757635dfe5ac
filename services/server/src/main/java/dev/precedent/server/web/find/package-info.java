@NullMarked
package dev.precedent.server.web.find;

import org.jspecify.annotations.NullMarked;
