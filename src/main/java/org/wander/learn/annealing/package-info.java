/** Learns a Mealy machine from any trace, faults and all. Start at {@code AnnealingLearner}. */
@NullMarked
package org.wander.learn.annealing;

import org.jspecify.annotations.NullMarked;
