/** Finds failures in logs and prose, and gives each a signature that stays the same from run to run. */
@NullMarked
package dev.precedent.reader.signature;

import org.jspecify.annotations.NullMarked;
