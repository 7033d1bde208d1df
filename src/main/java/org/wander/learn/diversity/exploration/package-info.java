/** Experiments on the edges that the inference leaves in doubt. Start at {@code GraphExplorer}. */
@NullMarked
package org.wander.learn.diversity.exploration;

import org.jspecify.annotations.NullMarked;
