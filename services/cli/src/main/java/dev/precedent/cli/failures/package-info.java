/** The report verb, for CI jobs. */
@NullMarked
package dev.precedent.cli.failures;

import org.jspecify.annotations.NullMarked;
