@NullMarked
package dev.precedent.server.web.issue;

import org.jspecify.annotations.NullMarked;
