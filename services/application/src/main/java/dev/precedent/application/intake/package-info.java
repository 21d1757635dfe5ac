/** Takes failure reports from CI, and files each under its issue. */
@NullMarked
package dev.precedent.application.intake;

import org.jspecify.annotations.NullMarked;
