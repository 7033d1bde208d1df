package org.wander.learn.diversity.inference;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.wander.learn.Work;

/**
 * The regularities of a graph: for each action, the {@link Detour}s that tend to lead from a class to its source. They
 * name no classes, so they predict edges that no value has crossed yet, and carry over to another graph.
 */
final class Rules {
    /** Rules are mined again when one edge in this many has changed. */
    private static final int EDGES_PER_CHANGE = 24;

    private static final int SAMPLED_EDGES = 8;
    private static final int MAX_RULES = 12;
    private static final double MIN_ODDS = 0.15;
    private static final double MAX_ODDS = 50;
    private static final double ODDS_PER_CYCLE = 1.4;
    /** Many actions leave most classes alone, or undo another action, so those rules start with this many cycles. */
    private static final double IDLE_HEAD_START = 0.4;

    private static final double UNDO_HEAD_START = 1.0;
    /** Any graph has a few longer cycles by chance. */
    private static final double CHANCE_CYCLES = 0.7;
    /** Edges settled on a rule's word alone add at most this share to its tested hits, or it would confirm itself. */
    private static final double CREDIT_FOR_UNTESTED = 0.5;

    /** A detour, and the odds that it leads to the source. */
    private record Rule(Detour detour, double odds) {}

    private final Work work;
    private List<List<Rule>> byAction = List.of();
    private List<List<Rule>> borrowed = List.of();

    private int progressWhenMined = -1;

    Rules(Work work) {
        this.work = work;
    }

    /** Looks for rules again, if the graph has changed enough since the last time. */
    void refresh(DraftGraph graph) {
        int progress = graph.edgeCount() - graph.openEdgeCount() + graph.marks().testedCount();
        if (Math.abs(progress - progressWhenMined) > progress / EDGES_PER_CHANGE) {
            progressWhenMined = progress;
            byAction = IntStream.range(0, graph.actionCount())
                    .mapToObj(action -> mine(graph, action))
                    .toList();
        }
    }

    /** Uses another graph's rules as well, until {@link #stopBorrowing}. */
    void borrowFrom(Rules other) {
        borrowed = other.byAction;
    }

    void stopBorrowing() {

        borrowed = List.of();
    }

    /**
     * Raises the weight of each class that a rule names as the edge's source to the odds of that rule.
     *
     * @param sharing the chance that the action copies from a class that it already copies from
     */
    void favour(DraftGraph graph, int edge, double sharing, double[] weights) {
        favour(byAction, graph, edge, sharing, weights);
        favour(borrowed, graph, edge, sharing, weights);
    }

    private static void favour(List<List<Rule>> rules, DraftGraph graph, int edge, double sharing, double[] weights) {
        for (Rule rule : rules.isEmpty() ? List.<Rule>of() : rules.get(graph.actionOf(edge))) {
            int source = rule.detour().follow(graph, graph.classOf(edge));
            if (source != UNKNOWN) {
                boolean isTaken = graph.copierCount(source, graph.actionOf(edge)) > 0;
                weights[source] = Math.max(weights[source], rule.odds() * (isTaken ? sharing : 1));
            }
        }
    }

    private List<Rule> mine(DraftGraph graph, int action) {
        int[] edges = IntStream.range(0, graph.size())
                .map(testClass -> graph.edge(testClass, action))
                .filter(edge -> !graph.isOpen(edge))
                .toArray();
        Set<Detour> detours = new LinkedHashSet<>();
        detours.add(new Detour(IntList.of()));
        for (int other = 0; other < graph.actionCount() && headStart(1, graph) * ODDS_PER_CYCLE >= MIN_ODDS; other++) {
            detours.add(new Detour(IntList.of(~other)));
        }
        int samples = Math.min(edges.length, SAMPLED_EDGES);
        for (int i = 0; i < samples; i++) {
            detours.addAll(Detour.around(graph, edges[i * edges.length / samples], work));
        }
        return detours.stream()
                .map(detour -> new Rule(detour, odds(graph, detour, action, edges)))
                .filter(rule -> rule.odds() >= MIN_ODDS)
                .sorted(Comparator.comparingDouble(Rule::odds).reversed())
                .limit(MAX_RULES)
                .toList();
    }

    private double odds(DraftGraph graph, Detour detour, int action, int[] edges) {
        int tested = 0;
        int untested = 0;
        int misses = 0;
        for (int edge : edges) {
            int end = detour.follow(graph, graph.classOf(edge));
            if (end != graph.source(edge)) {
                misses += end == UNKNOWN ? 0 : 1;
            } else if (graph.marks().isTested(edge)) {
                tested++;
            } else {
                untested++;
            }
        }
        int length = detour.steps().size();
        work.add((long) edges.length * (length + 1));
        // One cycle gives a hit to each edge of this action on it.
        double edgesPerCycle = 1 + detour.uses(action);
        double cycles = (tested + CREDIT_FOR_UNTESTED * Math.min(untested, tested)) / edgesPerCycle;
        return Math.min(MAX_ODDS, ODDS_PER_CYCLE * (cycles + headStart(length, graph)) / (misses / edgesPerCycle + 1));
    }

    private static double headStart(int length, DraftGraph graph) {
        return switch (length) {
            case 0 -> IDLE_HEAD_START;
            case 1 -> UNDO_HEAD_START / graph.actionCount();
            default -> -CHANCE_CYCLES;
        };
    }
}
