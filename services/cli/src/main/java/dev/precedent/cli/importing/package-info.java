/** The import verb: finds inputs, joins their records into threads and uploads them. */
@NullMarked
package dev.precedent.cli.importing;

import org.jspecify.annotations.NullMarked;
