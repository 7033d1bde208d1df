package org.wander.learn.testing;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Lottery;
import org.wander.learn.testing.TwinTests.TwinTest;
import org.wander.model.Model;

/**
 * Short tests that look for states which the model has no reason to suspect. A test is a shortest path, a suspect edge,
 * and then a short walk or one of the {@link TwinTests}. Several are drafted at random, and the one that adds most {@link
 * Coverage} per move is taken.
 */
final class AimedPaths {
    private static final int WALK_DRAFTS = 8;
    private static final int TWIN_DRAFTS = 8;
    private static final double MEAN_WALK = 5;
    /** How strongly a walk favours steps that add coverage over those that only carry a hidden difference on. */
    private static final double GREED = 5;
    /** A larger machine is not surveyed whole. */
    private static final int MAX_EDGES_SURVEYED = 6000;
    /** So that a round ends even for an edge on which every test has been tried. */
    private static final double CREDIT_FOR_TRYING = 0.3;

    private static final double PASS_MARK_GROWTH = 1.4;

    private final Atlas atlas;
    private final Coverage coverage;
    private final TwinTests twinTests;
    private double passMark = 1;

    AimedPaths(Atlas atlas, Coverage coverage) {
        this.atlas = atlas;
        this.coverage = coverage;
        twinTests = new TwinTests(atlas, coverage);
    }

    IntList next(int from, UniformRandomProvider random) {
        return atlas.edgesAreAlike && atlas.edgeCount() <= MAX_EDGES_SURVEYED
                ? bestOfDrafts(from, random)
                : nextInRound(from, random);
    }

    /** Where one edge is much like another, they are tested in rounds, nearest first. */
    private IntList nextInRound(int from, UniformRandomProvider random) {
        int state;
        while ((state = atlas.nearest(from, this::isShortOfPassMark, random)) == Model.UNKNOWN) {
            passMark *= PASS_MARK_GROWTH;
        }
        int first = atlas.edge(state, 0);
        int suspect = first
                + Lottery.draw(
                        atlas.actionCount,
                        action -> isShortOfPassMark(first + action, action) ? coverage.doubt(first + action) : 0,
                        random);
        IntList test = walk(from, suspect, random).actions();
        coverage.testsPassed[suspect] += CREDIT_FOR_TRYING;
        return test;
    }

    private boolean isShortOfPassMark(int state) {
        int action = 0;
        while (action < atlas.actionCount && !isShortOfPassMark(atlas.edge(state, action), action)) {
            action++;
        }
        return action < atlas.actionCount;
    }

    private boolean isShortOfPassMark(int edge, int action) {
        return coverage.testsPassed[edge] * atlas.costs.relative(action) < passMark;
    }

    private IntList bestOfDrafts(int from, UniformRandomProvider random) {
        int[] suspects = drawSuspects(atlas.reachable(from, random), WALK_DRAFTS + TWIN_DRAFTS, random);
        Draft best = walk(from, suspects[0], random);
        for (int i = 1; i < WALK_DRAFTS; i++) {
            Draft draft = walk(from, suspects[i], random);
            best = draft.bestRate() > best.bestRate() ? draft : best;
        }
        TwinTest winner = null;
        List<Draft> approaches = Arrays.stream(suspects)
                .skip(WALK_DRAFTS)
                .mapToObj(suspect -> approach(from, suspect))
                .toList();
        for (int i = WALK_DRAFTS; i < suspects.length; i++) {
            TwinTest test = twinTests.complete(approaches.get(i - WALK_DRAFTS), suspects[i], random);
            if (test.draft().rate()
                    > (winner == null ? best.bestRate() : winner.draft().rate())) {
                winner = test;
            }
        }
        if (winner == null) {
            return best.bestPart();
        }
        twinTests.countTry(winner);
        return winner.draft().actions();
    }

    /** Edges of these states, each by chance in proportion to its doubt. */
    private int[] drawSuspects(int[] states, int count, UniformRandomProvider random) {
        int[] edges = new int[states.length * atlas.actionCount];
        double[] runningDoubt = new double[edges.length];
        double total = 0;
        for (int i = 0; i < edges.length; i++) {
            edges[i] = atlas.edge(states[i / atlas.actionCount], i % atlas.actionCount);
            total += coverage.doubt(edges[i]);
            runningDoubt[i] = total;
        }
        int[] suspects = new int[count];
        for (int i = 0; i < count; i++) {
            int found = DoubleArrays.binarySearch(runningDoubt, random.nextDouble(total));
            suspects[i] = edges[found < 0 ? ~found : found];
        }
        return suspects;
    }

    private Draft approach(int from, int suspect) {
        Draft draft = new Draft(atlas, coverage, from);
        draft.addAll(atlas.pathTo(atlas.source(suspect)));
        draft.add(atlas.action(suspect));
        return draft;
    }

    private Draft walk(int from, int suspect, UniformRandomProvider random) {
        Draft draft = approach(from, suspect);
        double greed = GREED / coverage.doubt(suspect);
        do {
            draft.addPromisingStep(edge -> greed * draft.gainFrom(edge), random);
        } while (random.nextDouble(MEAN_WALK) >= 1);
        return draft;
    }
}
