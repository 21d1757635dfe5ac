@NullMarked
package dev.precedent.server.mcp;

import org.jspecify.annotations.NullMarked;
