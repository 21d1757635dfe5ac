/** Whether an issue hits a given stack, and whether its reports contradict its status. */
@NullMarked
package dev.precedent.domain.verdict;

import org.jspecify.annotations.NullMarked;
