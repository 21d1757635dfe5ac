@NullMarked
package dev.precedent.server.web.project;

import org.jspecify.annotations.NullMarked;
