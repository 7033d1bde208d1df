package org.wander.model;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.wander.model.Comparison.Unknowns;

/**
 * Compares models of any kinds without listing their values, or the joint states of parts that have no bearing on one
 * another.
 *
 * <p>Actions only copy values, so any later difference is one between two values now. A visit to a pair of control states
 * therefore matters only if it parts two classes that were equal at every earlier visit, or changes one that never had.
 */
final class StructuredComparison {
    private static final int VARIES = -2;

    private final ControlledGraph first;
    private final ControlledGraph second;
    private final Unknowns unknowns;

    /** The readings to compare, each as {@code action * sensorCount + sensor}. */
    private final BitSet compared;

    private final Map<IntList, Equalities> seen = new HashMap<>();

    private record Visit(ControlledGraph first, ControlledGraph second) {}

    /** For each class of either model, a number shared by those that have always been equal, and its one value so far. */
    private static final class Equalities {
        private final int[] blocks;
        private final int[] constants;
        private int blockCount;

        Equalities(int[] values) {
            blocks = new int[values.length];
            constants = values.clone();
        }

        boolean refine(int[] values) {
            Interner<Long> finer = new Interner<>();
            boolean isNews = false;
            for (int i = 0; i < values.length; i++) {
                blocks[i] = finer.id((long) values[i] * values.length + blocks[i]);
                isNews |= constants[i] != VARIES && constants[i] != values[i];
                constants[i] = constants[i] == values[i] ? values[i] : VARIES;
            }
            isNews |= finer.size() + 1 > blockCount;
            blockCount = finer.size() + 1;
            return isNews;
        }
    }

    private StructuredComparison(ControlledGraph first, ControlledGraph second, BitSet compared, Unknowns unknowns) {
        this.first = first;
        this.second = second;
        this.compared = compared;
        this.unknowns = unknowns;
    }

    /** For each set of readings that depend on the same parts, the shortest actions that show a difference in one. */
    static Stream<int[]> differences(Model first, Model second, Unknowns unknowns) {
        Parts one = Parts.of(first);
        Parts other = Parts.of(second);
        if (Coupling.isIn(first) && Coupling.areAlike(one, other)) {
            return Stream.empty();
        }
        int sensors = first.sensorCount();
        Map<List<IntList>, BitSet> byCones = new LinkedHashMap<>();
        for (int cell = 0; cell < first.actionCount() * sensors; cell++) {
            byCones.computeIfAbsent(
                            List.of(
                                    one.cone(cell / sensors, cell % sensors),
                                    other.cone(cell / sensors, cell % sensors)),
                            _ -> new BitSet())
                    .set(cell);
        }
        return byCones.entrySet().stream()
                .flatMap(group -> new StructuredComparison(
                                view(first, group.getKey().get(0)),
                                view(second, group.getKey().get(1)),
                                group.getValue(),
                                unknowns)
                        .search().stream());
    }

    static ControlledGraph view(Model model, IntList cone) {
        return model instanceof Parts parts ? parts.product(cone) : ControlledGraph.of(model);
    }

    private Optional<int[]> search() {
        SearchTree tree = new SearchTree();
        tree.addRoot();
        Queue<Visit> visits = new ArrayDeque<>(List.of(new Visit(first, second)));
        for (int node = 0; !visits.isEmpty(); node++) {
            Visit visit = visits.remove();
            int[] one = visit.first().values();
            int[] other = visit.second().values();
            for (int action = 0; action < first.actionCount(); action++) {
                if (readsDifferently(visit, action, one, other)) {
                    tree.add(node, action);
                    return Optional.of(tree.pathTo(tree.size() - 1));
                }
                Visit next = new Visit(after(visit.first(), action, one), after(visit.second(), action, other));
                if (isNews(next)) {
                    tree.add(node, action);
                    visits.add(next);
                }
            }
            if (tree.size() > Comparison.MAX_PAIRS / 5) {
                throw new SearchLimitException(tree.pathTo(node).length);
            }
        }
        return Optional.empty();
    }

    private static ControlledGraph after(ControlledGraph graph, int action, int[] values) {
        int target = graph.next(graph.current(), action);
        return graph.in(
                target,
                Tables.of(
                        graph.classCount(target),
                        c -> ControlledGraph.valueOf(graph.source(graph.current(), action, c), values)));
    }

    private boolean readsDifferently(Visit visit, int action, int[] one, int[] other) {
        return IntStream.range(0, first.sensorCount())
                .anyMatch(sensor -> compared.get(action * first.sensorCount() + sensor)
                        && unknowns.differ(
                                ControlledGraph.valueOf(
                                        first.sensorSource(visit.first().current(), action, sensor), one),
                                ControlledGraph.valueOf(
                                        second.sensorSource(visit.second().current(), action, sensor), other)));
    }

    private boolean isNews(Visit visit) {
        int[] values = ArrayUtils.addAll(visit.first().values(), visit.second().values());
        return seen.computeIfAbsent(
                        IntList.of(visit.first().current(), visit.second().current()), _ -> new Equalities(values))
                .refine(values);
    }
}
