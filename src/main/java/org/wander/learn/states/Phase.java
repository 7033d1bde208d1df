package org.wander.learn.states;

import org.wander.learn.Findings;
import org.wander.learn.Stage;
import org.wander.model.MealyMachine;

/** What the learner is doing for now: a {@link Recovery} or an {@link Attempt}. */
sealed interface Phase permits Recovery, Attempt {
    /** The stretch of the trace that it learns from. */
    History history();

    /** Takes in the trace's new ticks, which were either the one action chosen or someone else's. */
    void catchUp(boolean obeyed);

    int nextAction();

    MealyMachine model();

    boolean isSound();

    Stage stage();

    Findings findings();
}
