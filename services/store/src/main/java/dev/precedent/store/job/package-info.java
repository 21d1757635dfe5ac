@NullMarked
package dev.precedent.store.job;

import org.jspecify.annotations.NullMarked;
