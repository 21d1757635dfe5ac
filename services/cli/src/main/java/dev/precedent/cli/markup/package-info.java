/** Turns other trackers' markup into Markdown. */
@NullMarked
package dev.precedent.cli.markup;

import org.jspecify.annotations.NullMarked;
