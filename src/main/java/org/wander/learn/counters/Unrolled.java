package org.wander.learn.counters;

import org.wander.learn.testing.Folding;
import org.wander.model.MealyMachine;

/** A counter machine as a Mealy machine that is in step with the trace, and which of its states repeat one another. */
public record Unrolled(MealyMachine machine, Folding folding) {}
