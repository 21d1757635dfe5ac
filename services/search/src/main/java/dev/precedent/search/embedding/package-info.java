@NullMarked
package dev.precedent.search.embedding;

import org.jspecify.annotations.NullMarked;
