/** The entry point of the command line, and its list of verbs. */
@NullMarked
package dev.precedent.cli;

import org.jspecify.annotations.NullMarked;
