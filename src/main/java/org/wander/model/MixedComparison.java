package org.wander.model;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.wander.model.Comparison.Unknowns;

/**
 * Compares a machine with a graph without listing the graph's states, which may be astronomically many.
 *
 * <p>What a class passes on does not depend on the other classes. So a visit to a machine state matters only if it
 * brings some class a value that is new there, and two different values are enough to expose a difference.
 */
final class MixedComparison {
    private static final int NOT_SEEN = -2;
    private static final int SEVERAL = -3;

    private final MealyMachine machine;
    private final UpdateGraph graph;
    private final Unknowns unknowns;
    private final Int2ObjectOpenHashMap<int[]> valuesSeen = new Int2ObjectOpenHashMap<>();

    MixedComparison(MealyMachine machine, UpdateGraph graph, Unknowns unknowns) {
        this.unknowns = unknowns;
        this.machine = machine;
        this.graph = graph;
    }

    private record Visit(int state, Model graph) {}

    Optional<int[]> shortestDifference() {
        SearchTree tree = new SearchTree();
        Queue<Visit> visits = new ArrayDeque<>(List.of(new Visit(machine.current(), graph)));
        tree.addRoot();
        int[] reading = new int[graph.sensorCount()];
        for (int node = 0; !visits.isEmpty(); node++) {
            Visit visit = visits.remove();
            for (int action = 0; action < graph.actionCount(); action++) {
                Simulator simulator = visit.graph().simulator();
                simulator.step(action, reading);
                for (int sensor = 0; sensor < reading.length; sensor++) {
                    if (unknowns.differ(reading[sensor], machine.output(visit.state(), action, sensor))) {
                        tree.add(node, action);
                        return Optional.of(tree.pathTo(tree.size() - 1));
                    }
                }
                int state = machine.next(visit.state(), action);
                UpdateGraph after = (UpdateGraph) simulator.model();
                if (bringsNewValue(state, after)) {
                    tree.add(node, action);
                    visits.add(new Visit(state, after));
                }
            }
        }
        return Optional.empty();
    }

    private boolean bringsNewValue(int state, UpdateGraph after) {
        int[] seen = valuesSeen.computeIfAbsent(state, _ -> nothingSeen());
        boolean isNew = false;
        for (int c = 0; c < seen.length; c++) {
            boolean canDiffer = unknowns != Unknowns.MAY_AGREE || after.value(c) != Model.UNKNOWN;
            if (canDiffer && seen[c] != SEVERAL && seen[c] != after.value(c)) {
                seen[c] = seen[c] == NOT_SEEN ? after.value(c) : SEVERAL;
                isNew = true;
            }
        }
        return isNew;
    }

    private int[] nothingSeen() {
        int[] seen = new int[graph.size()];
        Arrays.fill(seen, NOT_SEEN);
        return seen;
    }
}
