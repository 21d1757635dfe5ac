/** The verbs for projects, tokens and the event feed. */
@NullMarked
package dev.precedent.cli.admin;

import org.jspecify.annotations.NullMarked;
