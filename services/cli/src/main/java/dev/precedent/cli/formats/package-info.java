/** Readers for the exports and API answers of other trackers. */
@NullMarked
package dev.precedent.cli.formats;

import org.jspecify.annotations.NullMarked;
