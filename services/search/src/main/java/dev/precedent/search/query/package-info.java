@NullMarked
package dev.precedent.search.query;

import org.jspecify.annotations.NullMarked;
