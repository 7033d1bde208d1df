package org.wander.learn.testing;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.wander.learn.Lottery;
import org.wander.model.Model;

/**
 * Short tests that look for states which the model has no reason to suspect. A test is a shortest path, a suspect edge,
 * and then a short walk or a way to tell {@link TwinStates} apart. Several are drafted at random, and the one that adds most {@link
 * Coverage} per move is taken.
 */
final class AimedPaths {
    private static final int WALK_DRAFTS = 8;
    private static final int TWIN_DRAFTS = 12;
    private static final double MEAN_WALK = 5;
    /** How strongly a walk favours steps that add coverage over those that only carry a hidden difference on. */
    private static final double GREED = 5;
    /** The chances that twins are looked for at least one step beyond the suspect's target, and then one more. */
    private static final double FIRST_STEP = 0.75;

    private static final double FURTHER_STEP = 0.4;

    /** The weight that any step has on the way to twins. */
    private static final double LEAST_WEIGHT = 0.02;
    /** So that a round ends even for an edge on which every test has been tried. */
    private static final double CREDIT_FOR_TRYING = 0.3;

    private static final double PASS_MARK_GROWTH = 1.4;

    private final Atlas atlas;
    private final Coverage coverage;

    private double passMark = 1;

    AimedPaths(Atlas atlas, Coverage coverage) {
        this.atlas = atlas;
        this.coverage = coverage;
    }

    IntList next(int from, UniformRandomProvider random) {
        return atlas.isTestedInRounds() ? nextInRound(from, random) : bestOfDrafts(from, random);
    }

    /** A test for steps that give no sign, and so have no twins: a state's loops in a new order, or a new word after an exit. */
    IntList nextSilent(int from, WordCover cover, UniformRandomProvider random) {
        if (atlas.isTestedInRounds()) {
            return nextInRound(from, random);
        }
        int suspect = drawSuspects(atlas.reachable(from, random), 1, random)[0];
        IntList test = withFellows(from, suspect, random).actions();
        if (atlas.loops(suspect)) {
            return test;
        }
        IntList word = cover.untriedAfter(suspect, random);
        test.addAll(word);
        return word.isEmpty() ? next(from, random) : test;
    }

    private static IntList best(Stream<Draft> drafts) {
        return drafts.max(Comparator.comparingDouble(Draft::bestRate))
                .orElseThrow()
                .bestPart();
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
        return best(IntStream.range(0, suspects.length)
                .mapToObj(i ->
                        i < WALK_DRAFTS ? walk(from, suspects[i], random) : towardTwins(from, suspects[i], random)));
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
            draft.addPromisingStep(greed, random);
        } while (random.nextDouble(MEAN_WALK) >= 1);
        return draft;
    }

    /** A hidden state usually keeps the loops of the state that it reads like, so one sequel tests them all. */
    private Draft withFellows(int from, int suspect, UniformRandomProvider random) {
        Draft draft = approach(from, suspect);
        if (atlas.loops(suspect)) {
            int[] fellows = atlas.edgesOf(draft.end())
                    .filter(edge -> edge != suspect && atlas.loops(edge))
                    .toArray();
            IntStream.of(ArraySampler.shuffle(random, fellows))
                    .limit(TwinStates.LONGEST_SEPARATOR)
                    .map(atlas::action)
                    .forEach(draft::add);
        }
        return draft;
    }

    private Draft towardTwins(int from, int suspect, UniformRandomProvider random) {
        Draft draft = withFellows(from, suspect, random);
        for (double chance = FIRST_STEP; random.nextDouble() < chance; chance = FURTHER_STEP) {
            int first = atlas.edge(draft.end(), 0);
            draft.add(Lottery.draw(atlas.actionCount, action -> promiseOfTwins(first + action), random));
        }
        List<TwinStates.Separator> separators = coverage.twins.from(draft.end());
        if (!separators.isEmpty()) {
            int drawn = Lottery.draw(separators.size(), i -> separators.get(i).weight(), random);
            separators.get(drawn).edges().intStream().map(atlas::action).forEach(draft::add);
        }
        return draft;
    }

    private double promiseOfTwins(int edge) {
        return (atlas.loops(edge) ? LEAST_WEIGHT : coverage.suspicion.carries[edge])
                * (LEAST_WEIGHT + coverage.twins.weight(atlas.target(edge)))
                / atlas.costs.relative(atlas.action(edge));
    }
}
