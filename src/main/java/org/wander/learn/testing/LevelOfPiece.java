package org.wander.learn.testing;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.wander.model.Model;

/**
 * A level that tests a part or the controller of a model.
 *
 * @param preparation the actions that must come before a test
 */
record LevelOfPiece(Level level, UnaryOperator<Model> pieceOf, IntList actions, Function<Model, IntList> preparation)
        implements Level {
    @Override
    public IntList nextTest(Model here) {
        IntList test = IntArrayList.toList(
                level.nextTest(pieceOf.apply(here)).intStream().map(actions::getInt));
        if (!test.isEmpty()) {
            test.addAll(0, preparation.apply(here));
        }
        return test;
    }

    @Override
    public void abandon(int movesUnmade) {
        level.abandon(movesUnmade);
    }

    @Override
    public String quarry() {
        return level.quarry();
    }

    @Override
    public long movesLeft() {
        return level.movesLeft();
    }

    @Override
    public boolean counts() {
        return level.counts();
    }
}
