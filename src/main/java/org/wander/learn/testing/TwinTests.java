package org.wander.learn.testing;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.wander.learn.Lottery;

/**
 * Tests aimed at one kind of hidden state: it reads like a known state, but leads on to a twin of where that leads. No
 * short path need show it, but the actions that tell those twins apart will.
 */
final class TwinTests {
    /** How much less likely a twin is for each action that it reads differently. */
    private static final double PER_DIFFERENCE = 0.3;
    /** The worth of a new test for each edge that it tests, on the scale of {@link Coverage}. */
    private static final double WORTH = 0.4;
    /** The share of that worth which is left after each try. */
    private static final double PER_TRY = 0.1;
    /** The share of tests that look for the twin one step beyond the suspect's target, rather than at it. */
    private static final double ONE_STEP_ON = 0.7;

    /** The share of tests that come back to the suspect's source first, in case the suspect has changed what it hides. */
    private static final double COMING_BACK = 0.5;

    /** Tests with the same aim take the same actions after the same suspects. */
    record TwinTest(Draft draft, long aim) {}

    private final Atlas atlas;
    private final Coverage coverage;
    private final Loops loops;
    private final Long2IntOpenHashMap triesByAim = new Long2IntOpenHashMap();

    TwinTests(Atlas atlas, Coverage coverage) {
        this.atlas = atlas;
        this.coverage = coverage;
        loops = new Loops(atlas);
    }

    /** Completes a draft that has just taken the suspect. */
    TwinTest complete(Draft draft, int suspect, UniformRandomProvider random) {
        double doubt = coverage.doubt(suspect);
        for (int fellow : ArraySampler.shuffle(random, fellowsOf(suspect))) {
            draft.add(atlas.action(fellow));
            doubt += coverage.doubt(fellow);
        }
        int start = draft.actions().size();
        boolean comesBack = !atlas.loops(suspect) && random.nextDouble() < COMING_BACK;
        if (comesBack) {
            loops.through(suspect, state -> state, random)
                    .ifPresent(loop ->
                            draft.addAll(loop.word().subList(1, loop.word().size())));
        } else if (random.nextDouble() < ONE_STEP_ON) {
            draft.addPromisingStep(edge -> coverage.suspicion.reveals[edge], random);
        }
        int end = draft.end();
        draft.addAll(atlas.separator(end, Lottery.draw(atlas.size, other -> likeness(end, other), random), random));
        IntArrayList actions = draft.actions();
        long suspects = atlas.loops(suspect) ? ~atlas.source(suspect) : suspect;
        long aim = HashCommon.mix(suspects)
                + actions.subList(start, actions.size()).hashCode();
        draft.credit(WORTH * doubt * StrictMath.pow(PER_TRY, triesByAim.get(aim)));
        return new TwinTest(draft, aim);
    }

    void countTry(TwinTest test) {
        triesByAim.addTo(test.aim(), 1);
    }

    /** A hidden state usually keeps the loops of the state that it reads like, so one sequel tests them all. */
    private int[] fellowsOf(int suspect) {
        return atlas.loops(suspect)
                ? atlas.edgesOf(atlas.source(suspect))
                        .filter(edge -> edge != suspect && atlas.loops(edge))
                        .toArray()
                : new int[0];
    }

    private double likeness(int state, int other) {
        double likeness = other == state ? 0 : 1;
        for (int action = 0; action < atlas.actionCount; action++) {
            boolean agree = atlas.symbol(atlas.edge(state, action)) == atlas.symbol(atlas.edge(other, action));
            likeness *= agree ? 1 : PER_DIFFERENCE;
        }
        return likeness;
    }
}
