package org.wander.learn.annealing.inference;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** The transition that an automaton takes at each step, and the steps that take each transition. */
public final class Course {
    private Transition[] taken = {};
    private int[] earlierUses = {};
    private int[] laterUses = {};
    private int length;

    public int length() {
        return length;
    }

    public Transition taken(int step) {
        return taken[step];
    }

    /** The state after the last step. */
    public State end() {
        return taken[length - 1].target;
    }

    /** The next in the list of the steps that take the same transition, or UNKNOWN. The list is roughly latest first. */
    int earlierUse(int step) {
        return earlierUses[step];
    }

    /** The first so many of that list. */
    IntArrayList uses(Transition transition, int most) {
        IntArrayList uses = new IntArrayList();
        for (int use = transition.lastUse; use != UNKNOWN && uses.size() < most; use = earlierUses[use]) {
            uses.add(use);
        }
        return uses;
    }

    /** For how many steps the runs before two steps took the same transitions, up to a limit. */
    int sharedPast(int first, int second, int most) {
        int back = 1;
        while (back <= most && taken[first - back] == taken[second - back] && !taken[first - back].isEntry()) {
            back++;
        }
        return back - 1;
    }

    void append(Transition transition) {
        if (length == taken.length) {
            taken = Arrays.copyOf(taken, length + length / 2 + 1);
            earlierUses = Arrays.copyOf(earlierUses, taken.length);
            laterUses = Arrays.copyOf(laterUses, taken.length);
        }
        link(length++, transition);
    }

    void replace(int step, Transition transition) {
        if (earlierUses[step] != UNKNOWN) {
            laterUses[earlierUses[step]] = laterUses[step];
        }
        if (laterUses[step] != UNKNOWN) {
            earlierUses[laterUses[step]] = earlierUses[step];
        } else {
            taken[step].lastUse = earlierUses[step];
        }
        link(step, transition);
    }

    private void link(int step, Transition transition) {
        taken[step] = transition;
        earlierUses[step] = transition.lastUse;
        laterUses[step] = UNKNOWN;
        if (transition.lastUse != UNKNOWN) {
            laterUses[transition.lastUse] = step;
        }
        transition.lastUse = step;
    }
}
