package org.wander.learn.testing;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ListSampler;
import org.wander.model.Model;
import org.wander.model.UpdateGraph;
import org.wander.text.Words;

/** The tests of an update graph whose states are too many to visit. Its loops are short words. */
final class GraphSuite implements Suite {
    /** A graph must stand for as long again as it took to find, up to the greater of these. */
    private static final int LONG_ENOUGH = 3000;

    private static final int LONG_ENOUGH_PER_EDGE = 5;
    /** Noise hides rare behaviours, which then take longer to stand out. */
    private static final int MOVES_AMID_FAULTS = 1500;
    /** Random walks get this share of those moves before any other test. */
    private static final double WALK_SHARE = 0.3;

    private static final int MOVES_AFTER_A_SPELL = 4;

    /** An action with a random effect would only undo the reading of the values. */
    private final IntList actions;

    private final IntList weightedActions;
    private final IntList loopActions;
    private final boolean hasRandomAction;
    private final int edgeCount;
    private final Demands demands;
    private final UniformRandomProvider random;
    private int laps;
    private int pairsTested;

    GraphSuite(UpdateGraph graph, Demands demands, UniformRandomProvider random) {
        this.demands = demands;
        this.random = random;
        edgeCount = graph.size() * graph.actionCount();
        actions = IntArrayList.toList(IntStream.range(0, graph.actionCount())
                .filter(action -> IntStream.range(0, graph.size()).allMatch(c -> graph.source(c, action) != UNKNOWN)));
        weightedActions = demands.advice().costs().weighted(actions);
        loopActions = demands.advice().costs().affordable(actions);
        hasRandomAction = actions.size() < graph.actionCount();
    }

    @Override
    public List<Level> ladder() {
        return List.of(
                new Spells(demands.advice().examples()),
                new Budget(WALK_SHARE * (double) leastMoves(), this::furtherTest),
                spells());
    }

    @Override
    public long leastMoves() {
        long moves = Math.min(demands.movesToFind(), Math.max(LONG_ENOUGH, LONG_ENOUGH_PER_EDGE * edgeCount));
        return (long)
                (demands.thoroughness().effort * (double) (moves + (demands.expectsFaults() ? MOVES_AMID_FAULTS : 0)));
    }

    /** Each action over and over, and as many pairs in turn as the wait for an alarm has room for. */
    private Level spells() {
        List<IntList> pairs = new ArrayList<>();
        loopActions.forEach(first -> loopActions
                .intStream()
                .filter(second -> second > first)
                .forEach(second -> pairs.add(IntList.of(first, second))));
        ListSampler.shuffle(random, pairs);
        Thoroughness thoroughness = demands.thoroughness();
        int room = (thoroughness.period / (thoroughness.count + 1) - loopActions.size()) / 2;
        pairsTested = thoroughness == Thoroughness.DEEP ? pairs.size() : Math.min(pairs.size(), Math.max(0, room));
        laps = demands.count() + 1;
        return new Spells(Stream.concat(
                        pairs.stream().limit(pairsTested),
                        loopActions.intStream().mapToObj(IntList::of))
                .map(this::spell)
                .toList());
    }

    private IntList spell(IntList word) {
        IntList test = Walks.laps(word, laps);
        test.addAll(Walks.uniform(weightedActions, MOVES_AFTER_A_SPELL, random));
        return test;
    }

    @Override
    public IntList furtherTest(Model here) {
        return Walks.uniform(weightedActions, random);
    }

    @Override
    public List<String> ruledOut() {
        int pairs = actions.size() * (actions.size() - 1) / 2;
        String inTurn = pairsTested == pairs
                ? " or any two in turn"
                : " or on " + pairsTested + " of the " + Words.count(pairs, "pair");
        return List.of(
                "another source for any edge",
                "a count of up to " + Words.number(laps - 1L)
                        + (loopActions.equals(actions) ? " on any action" : " on any cheap action")
                        + (pairsTested == 0 ? "" : inTurn));
    }

    @Override
    public List<String> leftOpen() {
        return hasRandomAction
                ? List.of("a higher count", "a count on another loop", "anything that a random action changes")
                : List.of("a higher count", "a count on another loop");
    }
}
