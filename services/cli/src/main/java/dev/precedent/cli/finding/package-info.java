/** The verbs that ask what is known: search, match and check. */
@NullMarked
package dev.precedent.cli.finding;

import org.jspecify.annotations.NullMarked;
