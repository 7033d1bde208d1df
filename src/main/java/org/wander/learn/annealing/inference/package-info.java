/** The machine with the shortest description of a trace, whoever chose its moves. Start at {@code Inference}. */
@NullMarked
package org.wander.learn.annealing.inference;

import org.jspecify.annotations.NullMarked;
