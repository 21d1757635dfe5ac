/** The sync verb: follows a live tracker and imports what changes. */
@NullMarked
package dev.precedent.cli.sync;

import org.jspecify.annotations.NullMarked;
