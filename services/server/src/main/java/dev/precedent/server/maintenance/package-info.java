@NullMarked
package dev.precedent.server.maintenance;

import org.jspecify.annotations.NullMarked;
