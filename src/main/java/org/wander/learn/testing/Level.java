package org.wander.learn.testing;

import it.unimi.dsi.fastutil.ints.IntList;
import org.wander.model.Model;

/** One rung of the ladder that a model must climb: tests of one kind, and a point at which there have been enough. */
interface Level {
    /** The actions of the next test, from the state that the model is in. None once the level has been passed. */
    IntList nextTest(Model here);

    /** Takes note that the last test was cut short with so many moves to go, and so counts for less or nothing. */
    default void abandon(int movesUnmade) {}

    /** What its tests look for, and how, in a few words. */
    String quarry();

    /** Roughly how many moves it still needs. */
    long movesLeft();

    /** Whether its tests need nothing of the trace, so that another copy of the world can make them. */
    default boolean suitsAnyCopy() {
        return true;
    }

    /** Whether its tests count something, so that any other action would spoil one. */
    default boolean counts() {
        return false;
    }
}
