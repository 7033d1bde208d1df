package org.wander.learn.testing;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.function.Function;
import org.wander.model.Model;

/** A level that draws tests from an endless supply until it has spent so many moves. */
final class Budget implements Level {
    private final Function<Model, IntList> tests;
    private long movesLeft;

    Budget(double moves, Function<Model, IntList> tests) {
        this.tests = tests;
        movesLeft = (long) moves;
    }

    @Override
    public IntList nextTest(Model here) {
        IntList test = movesLeft > 0 ? tests.apply(here) : IntList.of();
        movesLeft = test.isEmpty() ? 0 : movesLeft - test.size();
        return test;
    }

    @Override
    public String quarry() {
        return "anything that it lacks, by new sequences of actions";
    }

    @Override
    public long movesLeft() {
        return Math.max(0, movesLeft);
    }

    @Override
    public void abandon(int movesUnmade) {
        movesLeft += movesUnmade;
    }
}
