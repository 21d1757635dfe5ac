@NullMarked
package dev.precedent.server.web;

import org.jspecify.annotations.NullMarked;
