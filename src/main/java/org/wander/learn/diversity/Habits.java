package org.wander.learn.diversity;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The regularities of the settled edges, which give the prior over any edge's source. */
final class Habits {
    /** The odds that an edge of an earlier model still holds. */
    static final double ODDS_OF_MEMORY = 1000;

    private static final double STAYING = 1.0;
    private static final double WEIGHT_OF_UNTESTED = 0.2;
    private static final int SAMPLED_EDGES = 8;
    /** Rules are mined again when one edge in this many has changed. */
    private static final int CHANGES_PER_REFRESH = 24;

    private static final int MAX_RULES = 12;
    private static final double MIN_RULE_ODDS = 0.15;
    private static final double IDLE_HEAD_START = 0.4;
    private static final double UNDO_HEAD_START = 1.0;
    private static final double RULE_SCALE = 1.7;
    private static final double MAX_RULE_ODDS = 50;
    /** How many classes are expected to be still unknown, for each that has been found. */
    private static final double UNKNOWN_PER_KNOWN = 0.25;
    /** The benefit of the doubt, in edges, that an action copies one class into two. */
    private static final double SHARING_ALLOWANCE = 0.5;

    private static final double UNKNOWN_AFTER_A_CHANGE = 0.1;
    /** In a changed world, the class that seems taken may be taken by an edge that no longer holds. */
    private static final double SHARING_AFTER_A_CHANGE = 0.8;
    /** How many cycles a long detour is expected to close by chance. */
    private static final double CHANCE_CYCLES = 0.5;

    /** A detour, and the odds that it leads to the source. */
    private record Rule(Detour detour, double odds) {}

    private final Graph graph;
    private final Work work;
    private final List<List<Rule>> rulesByAction = new ArrayList<>();
    private List<List<Rule>> borrowedRules = List.of();
    private int settledWhenMined = -1;

    Habits(Graph graph, Work work) {
        this.graph = graph;
        this.work = work;
    }

    /** The odds of an open edge before any witness is heard. */
    Odds prior(int edge, Tally blank) {
        int testClass = graph.classOf(edge);
        int action = graph.actionOf(edge);
        int settled = 0;
        int taken = 0;
        for (int source = 0; source < graph.size(); source++) {
            settled += graph.copierCount(source, action);
            taken += Math.min(1, graph.copierCount(source, action));
        }
        // Most actions move values about and copy few, so a class that has a copier seldom gets a second.
        double sharing = settled == 0 ? 0 : (settled - taken + SHARING_ALLOWANCE) / (settled + 1.0);
        if (settled > 0 && graph.hasMemories()) {
            sharing = Math.max(sharing, SHARING_AFTER_A_CHANGE);
        }
        double newClasses =
                (graph.hasMemories() ? UNKNOWN_AFTER_A_CHANGE : 1) + UNKNOWN_PER_KNOWN * graph.newClassCount();
        double perFreeClass = (1 - sharing) / (graph.size() - taken + newClasses);
        double[] weights = new double[graph.size()];
        for (int source = 0; source < weights.length; source++) {
            int copiers = graph.copierCount(source, action);
            weights[source] = copiers == 0 ? perFreeClass : sharing * copiers / settled;
        }
        weights[testClass] = Math.max(weights[testClass], oddsOfStayingPut(testClass));
        apply(rulesByAction.get(action), testClass, weights);
        if (!borrowedRules.isEmpty()) {
            apply(borrowedRules.get(action), testClass, weights);
        }
        work.add(2L * weights.length);
        return new Odds(weights, perFreeClass * newClasses, blank);
    }

    /** Looks for rules again, if enough edges have been settled or opened since the last time. */
    void refresh() {
        int settled = graph.edgeCount() - graph.openEdgeCount() + graph.testedEdgeCount();
        if (Math.abs(settled - settledWhenMined) > settled / CHANGES_PER_REFRESH) {
            settledWhenMined = settled;
            rulesByAction.clear();
            for (int action = 0; action < graph.actionCount(); action++) {
                rulesByAction.add(mine(action));
            }
        }
    }

    /** Uses another graph's rules as well, until {@link #giveBack}. Rules name no classes, so they carry over. */
    void borrowFrom(Habits other) {
        borrowedRules = List.copyOf(other.rulesByAction);
    }

    void giveBack() {
        borrowedRules = List.of();
    }

    private void apply(List<Rule> rules, int testClass, double[] weights) {
        for (Rule rule : rules) {
            int source = rule.detour().follow(graph, testClass);
            if (source != UNKNOWN) {
                weights[source] = Math.max(weights[source], rule.odds());
            }
        }
    }

    /** A class that every action so far has left alone is probably a constant. */
    private double oddsOfStayingPut(int testClass) {
        int loops = 0;
        for (int action = 0; action < graph.actionCount(); action++) {
            int source = graph.source(testClass, action);
            if (source != UNKNOWN && source != testClass) {
                return 0;
            }
            loops += source == testClass ? 1 : 0;
        }
        return STAYING * loops / graph.actionCount();
    }

    private List<Rule> mine(int action) {
        int[] edges = IntStream.range(0, graph.size())
                .map(testClass -> graph.edge(testClass, action))
                .filter(edge -> !graph.isOpen(edge))
                .toArray();
        Set<Detour> detours = new LinkedHashSet<>();
        detours.add(new Detour(IntList.of()));
        for (int other = 0; other < Math.min(graph.actionCount(), MAX_RULES); other++) {
            detours.add(new Detour(IntList.of(~other)));
        }
        int samples = Math.min(edges.length, SAMPLED_EDGES);
        for (int i = 0; i < samples; i++) {
            detours.addAll(Detour.around(graph, edges[i * edges.length / samples], work));
        }
        return detours.stream()
                .map(detour -> new Rule(detour, odds(detour, action, edges)))
                .filter(rule -> rule.odds() >= MIN_RULE_ODDS)
                .sorted(Comparator.comparingDouble(Rule::odds).reversed())
                .limit(MAX_RULES)
                .toList();
    }

    private double odds(Detour detour, int action, int[] edges) {
        double hits = 0;
        int misses = 0;
        for (int edge : edges) {
            int end = detour.follow(graph, graph.classOf(edge));
            // An edge that was settled on a rule's word alone is little evidence for it.
            hits += end != graph.source(edge) ? 0 : graph.isTested(edge) ? 1 : WEIGHT_OF_UNTESTED;
            misses += end != graph.source(edge) && end != UNKNOWN ? 1 : 0;
        }
        int length = detour.steps().size();
        work.add((long) edges.length * (length + 1));
        // One cycle is a hit for each edge of this action on it, and any graph has a few long cycles by chance.
        double perCycle = 1 + detour.uses(action);
        double headStart =
                length == 0 ? IDLE_HEAD_START : length == 1 ? UNDO_HEAD_START / graph.actionCount() : -CHANCE_CYCLES;
        double cycles = hits / perCycle + headStart;
        return Math.min(MAX_RULE_ODDS, RULE_SCALE * cycles / (misses / perCycle + 1));
    }
}
