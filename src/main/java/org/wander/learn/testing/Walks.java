package org.wander.learn.testing;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import org.apache.commons.rng.UniformRandomProvider;

/** Sequences of actions that need no model. */
final class Walks {
    private static final int LENGTH = 100;

    private Walks() {}

    static IntArrayList uniform(IntList actions, int length, UniformRandomProvider random) {
        IntArrayList walk = new IntArrayList(length);
        while (walk.size() < length) {
            walk.add(actions.getInt(random.nextInt(actions.size())));
        }
        return walk;
    }

    static IntArrayList uniform(IntList actions, UniformRandomProvider random) {
        return uniform(actions, LENGTH, random);
    }

    /** Leaves some actions out, and with luck the one that clears a count which several others add to. */
    static IntArrayList withinSubset(IntList actions, UniformRandomProvider random) {
        return uniform(uniform(actions, 2 + random.nextInt(actions.size()), random), random);
    }

    static IntArrayList laps(IntList word, int laps) {
        IntArrayList actions = new IntArrayList(word.size() * laps);
        for (int lap = 0; lap < laps; lap++) {
            actions.addAll(word);
        }
        return actions;
    }
}
