/** Learns a Mealy machine from one unbroken run. Start at {@link org.wander.learn.states.StateLearner}. */
@NullMarked
package org.wander.learn.states;

import org.jspecify.annotations.NullMarked;
