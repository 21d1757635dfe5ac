/** The verbs that read and change one issue. */
@NullMarked
package dev.precedent.cli.issues;

import org.jspecify.annotations.NullMarked;
