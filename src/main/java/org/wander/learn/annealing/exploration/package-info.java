/** Experiments on what the inference leaves in doubt. Start at {@code Explorer}. */
@NullMarked
package org.wander.learn.annealing.exploration;

import org.jspecify.annotations.NullMarked;
