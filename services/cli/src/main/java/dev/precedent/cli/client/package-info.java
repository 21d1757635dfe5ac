/** HTTP and JSON, and the Precedent API on top of them. */
@NullMarked
package dev.precedent.cli.client;

import org.jspecify.annotations.NullMarked;
