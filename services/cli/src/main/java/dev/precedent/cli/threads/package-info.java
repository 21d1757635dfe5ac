/** The thread format that every source is turned into, and the meaning of trackers' fields. */
@NullMarked
package dev.precedent.cli.threads;

import org.jspecify.annotations.NullMarked;
