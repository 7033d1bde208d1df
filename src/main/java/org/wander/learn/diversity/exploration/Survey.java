package org.wander.learn.diversity.exploration;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Collections;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.wander.learn.diversity.inference.DraftGraph;
import org.wander.learn.diversity.inference.Orbits;
import org.wander.learn.diversity.inference.Theory;
import org.wander.learn.diversity.inference.Votes;

/**
 * Maps an irregular world from a long cycle. Going round the cycle reads all of its classes, so another action and one
 * more lap give each of their edges a witness, and every class of the cycle to compare it with.
 *
 * <p>The {@link ExperimentSearch} would not persist with this. It prefers an edge's first witness to its fifth, and so spreads
 * its laps too thinly to settle anything.
 */
final class Survey {
    /** A shorter cycle may be an accident, and the planner copes with it anyway. */
    static final int SHORTEST_CYCLE = 16;
    /** Laps go on until a false source has less than one chance in this many, per class, of having matched them all. */
    private static final double ODDS_PER_CLASS = 100;

    private static final int MAX_LAPS = 20;

    private final Theory theory;
    private final DraftGraph graph;
    private final int lapAction;
    private final IntList cycle;

    private Survey(Theory theory) {
        this.theory = theory;
        graph = theory.graph();
        lapAction = IntStream.range(0, graph.actionCount())
                .boxed()
                .max(Comparator.comparingInt(
                        action -> Orbits.cycle(graph, action).size()))
                .orElseThrow();
        cycle = Orbits.cycle(graph, lapAction);
    }

    /** The next lap, with the action that it tests; empty if there is no long cycle, or nothing left to survey. */
    static IntList nextLap(Theory theory) {
        return new Survey(theory).nextLap();
    }

    private IntList nextLap() {
        IntList lap = new IntArrayList();
        for (int action = 0; action < graph.actionCount() && lap.isEmpty(); action++) {
            if (cycle.size() >= SHORTEST_CYCLE && isUnexplored(action)) {
                if (isCycleRead()) {
                    lap.add(action);
                }
                lap.addAll(Collections.nCopies(cycle.size() - 1, lapAction));
            }
        }
        return lap;
    }

    private boolean isCycleRead() {
        int now = theory.experience().rows() - 1;
        return cycle.intStream().allMatch(testClass -> theory.lineages().vote(now, testClass) != Votes.NONE);
    }

    /** Whether most of the action's edges from the cycle are open for want of witnesses. */
    private boolean isUnexplored(int action) {
        double natsPerLap = -StrictMath.log(1 - theory.experience().variety());
        double laps = Math.min(MAX_LAPS, StrictMath.log(ODDS_PER_CLASS * graph.size()) / natsPerLap);
        long wanting = cycle.intStream()
                .map(testClass -> graph.edge(testClass, action))
                .filter(edge -> graph.isOpen(edge) && !graph.isRandom(edge))
                .filter(edge -> theory.odds(edge).tally().witnesses() < laps)
                .count();
        return 2 * wanting > cycle.size();
    }
}
