package org.wander.learn.testing;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Cycles;
import org.wander.learn.Trace;
import org.wander.model.Costs;
import org.wander.model.MealyMachine;
import org.wander.model.Model;

/**
 * The tester's tests with no end and no memory, for a model that has passed. Each depends only on the model and the
 * source of chance, so a checkpoint need not hold what has been tried.
 */
public final class Rounds {
    /** The most laps of a loop, and so the highest count that is ever found. */
    public static final int MAX_COUNT = 1024;

    private static final int WALK_LENGTH = 400;
    private static final int LONGEST_WORD = 4;
    private static final int LONGEST_TEST = 16_384;
    /** One loop in this many is gone round as often as any. */
    private static final int LONG_SPELL_EVERY = 64;

    private static final int SPELL_TICKS = 64;
    private static final int LONGEST_ENDING = 16;

    private final IntList actions;
    private final @Nullable Atlas atlas;
    private final @Nullable Loops loops;

    public Rounds(Model model, Costs costs) {
        actions = costs.affordable(IntArrayList.toList(IntStream.range(0, model.actionCount())));
        atlas = model instanceof MealyMachine machine && machine.isComplete() ? new Atlas(machine, costs) : null;
        loops = atlas == null ? null : new Loops(atlas);
    }

    /** A random walk, a walk within a subset of the actions, or many laps of a loop. */
    public IntList next(Model here, UniformRandomProvider random) {
        return switch (random.nextInt(5)) {
            case 0, 1 -> wander(random);
            case 2 -> Walks.withinSubset(actions, random);
            default -> spell(here, random);
        };
    }

    public IntList wander(UniformRandomProvider random) {
        return Walks.uniform(actions, WALK_LENGTH, random);
    }

    private IntList spell(Model here, UniformRandomProvider random) {
        IntList test = new IntArrayList();
        IntList word = Walks.uniform(actions, 1 + random.nextInt(1 + random.nextInt(LONGEST_WORD)), random);
        if (atlas != null && loops != null) {
            int edge = random.nextInt(atlas.edgeCount());
            int from = ((MealyMachine) here).current();
            if (atlas.nearest(from, state -> state == atlas.source(edge), random) != Model.UNKNOWN) {
                test = atlas.pathTo(atlas.source(edge));
                word = loops.through(edge, state -> state, random)
                        .map(Loops.Loop::word)
                        .filter(actions::containsAll)
                        .orElse(word);
            }
        }
        int count = random.nextInt(LONG_SPELL_EVERY) == 0 ? MAX_COUNT : Thoroughness.NORMAL.count;
        test.addAll(Walks.laps(word, Math.min(count, LONGEST_TEST / word.size()) + 1));
        test.addAll(word.subList(0, random.nextInt(word.size())));
        test.addAll(Walks.uniform(actions, LONGEST_WORD, random));
        return test;
    }

    /** Whether the trace, but for its last few ticks, ends in more laps of a short word than the tester makes. */
    public static boolean isSpell(Trace trace) {
        int end = trace.length() - LONGEST_ENDING;
        return end >= SPELL_TICKS && Cycles.isCycle(trace::action, LONGEST_ENDING, end - SPELL_TICKS, end);
    }
}
