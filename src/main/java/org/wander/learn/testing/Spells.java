package org.wander.learn.testing;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import org.wander.model.Model;

/** A level of tests that count, each of which may be made from any state. */
final class Spells implements Level {
    private final List<IntList> tests;
    private int made;

    Spells(List<IntList> tests) {
        this.tests = tests;
    }

    @Override
    public IntList nextTest(Model here) {
        return made < tests.size() ? tests.get(made++) : IntList.of();
    }

    @Override
    public void abandon(int movesUnmade) {
        made--;
    }

    @Override
    public String quarry() {
        return "a hidden count, by repeating a few actions";
    }

    @Override
    public long movesLeft() {
        return tests.stream().skip(made).mapToLong(IntList::size).sum();
    }

    @Override
    public boolean counts() {
        return true;
    }
}
