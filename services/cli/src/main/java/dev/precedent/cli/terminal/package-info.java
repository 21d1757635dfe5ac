/** What every verb needs of its process: streams, tables, progress, errors and exit codes. */
@NullMarked
package dev.precedent.cli.terminal;

import org.jspecify.annotations.NullMarked;
