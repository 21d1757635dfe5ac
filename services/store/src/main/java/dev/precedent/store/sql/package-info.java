@NullMarked
package dev.precedent.store.sql;

import org.jspecify.annotations.NullMarked;
