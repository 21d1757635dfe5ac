@NullMarked
package dev.precedent.server.rest;

import org.jspecify.annotations.NullMarked;
