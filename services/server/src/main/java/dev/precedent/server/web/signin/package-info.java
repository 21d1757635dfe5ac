@NullMarked
package dev.precedent.server.web.signin;

import org.jspecify.annotations.NullMarked;
