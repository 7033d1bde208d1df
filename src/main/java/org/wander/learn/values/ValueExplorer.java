package org.wander.learn.values;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.learn.values.ValueGraph.Edge;
import org.wander.model.ControlledGraph;
import org.wander.model.Reachability;
import org.wander.model.SearchTree;

/**
 * Chooses experiments on the open edges. Each puts a known value in a likely source, takes the edge's transition, and reads
 * the class that it filled. Of a few drafts, the shortest on the least tried edge is taken.
 */
final class ValueExplorer {
    private static final int DRAFTS = 8;
    private static final double SWEEPING_SHARE = 0.1;

    /** How often an edge is tried though no way is known to put a telling value into its likely source. */
    private static final double BLIND_SHARE = 0.1;

    private static final int LONGEST_SHUFFLE = 4;
    private static final double SHUFFLE_SHARE = 0.3;

    private final ValueInference inference;
    private final Trace trace;
    private final UniformRandomProvider random;
    private final Map<Edge, Integer> tries = new HashMap<>();
    private long moves;
    private long movesSweeping;
    private IntList plan = new IntArrayList();

    ValueExplorer(ValueInference inference, Trace trace, UniformRandomProvider random) {
        this.inference = inference;
        this.trace = trace;
        this.random = random;
    }

    int nextAction() {
        if (plan.isEmpty()) {
            plan = draw(inference.model());
            moves += plan.size();
        }
        return plan.isEmpty() ? TraceLearner.NO_QUESTION : plan.removeInt(0);
    }

    private IntList draw(ControlledGraph model) {
        if (inference.isComplete() && model.current() != UNKNOWN) {
            int[] values = model.values();
            return IntStream.range(0, values.length)
                    .filter(c -> values[c] == UNKNOWN && inference.paths().isReadable(model.current(), c))
                    .mapToObj(c -> inference.paths().reading(model.current(), c))
                    .findFirst()
                    .orElseGet(IntArrayList::new);
        }
        if (movesSweeping < SWEEPING_SHARE * moves && model.current() != UNKNOWN) {
            IntList word = randomActions(1 + random.nextInt(2));
            IntList sweep = new IntArrayList();
            for (int laps = 1 + random.nextInt(2 * model.classCount(model.current())); laps > 0; laps--) {
                sweep.addAll(word);
            }
            movesSweeping += sweep.size();
            return sweep;
        }
        IntList experiment = model.current() == UNKNOWN || random.nextDouble() < SHUFFLE_SHARE
                ? IntList.of()
                : bestExperiment(model);
        return experiment.isEmpty() ? randomActions(1 + random.nextInt(LONGEST_SHUFFLE)) : experiment;
    }

    private IntList randomActions(int count) {
        return IntArrayList.toList(
                IntStream.generate(() -> trace.randomAction(random)).limit(count));
    }

    private IntList bestExperiment(ControlledGraph model) {
        List<Edge> edges = List.copyOf(inference.openEdges().keySet());
        Reachability reachable = new Reachability(model.controller(0));
        int[][] ways = new int[model.stateCount()][];
        IntStream.range(0, reachable.count()).forEach(rank -> ways[reachable.state(rank)] = reachable.pathTo(rank));
        IntList best = IntList.of();
        Edge chosen = null;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < Math.min(DRAFTS, 2 * edges.size()); i++) {
            Edge edge = edges.get(random.nextInt(edges.size()));
            IntList draft = experiment(model, ways, edge);
            double cost = (trace.costs().of(draft) + 1.0) * (1 + tries.getOrDefault(edge, 0));
            if (!draft.isEmpty() && cost < least) {
                least = cost;
                best = draft;
                chosen = edge;
            }
        }
        if (chosen != null) {
            tries.merge(chosen, 1, Integer::sum);
        }
        return best;
    }

    private IntList experiment(ControlledGraph model, int[][] ways, Edge edge) {
        int from = edge.transition() / model.actionCount();
        int action = edge.transition() % model.actionCount();
        if (ways[from] == null) {
            return IntList.of();
        }
        int candidate = Objects.requireNonNull(inference.openEdges().get(edge)).drawClass(random);
        Optional<IntList> filling = filling(model, ways, from, candidate);
        if (filling.isEmpty() && random.nextDouble() > BLIND_SHARE) {
            return IntList.of();
        }
        IntList actions = filling.orElseGet(() -> new IntArrayList(ways[from]));
        actions.add(action);
        if (edge.testClass() >= model.sensorCount()) {
            actions.addAll(inference.paths().reading(model.next(from, action), edge.testClass()));
        }
        return actions;
    }

    /** Short actions that end in the state with a known value in the class, by a search back from there. */
    private Optional<IntList> filling(ControlledGraph model, int[][] ways, int state, int testClass) {
        int[] values = model.values();
        int actions = model.actionCount();
        SearchTree tree = new SearchTree();
        tree.addRoot();
        IntArrayList states = IntArrayList.of(state);
        IntArrayList sources = IntArrayList.of(testClass);
        IntSet seen = new IntOpenHashSet();
        IntList best = null;
        for (int node = 0; node < tree.size(); node++) {
            int at = states.getInt(node);
            int source = sources.getInt(node);
            boolean isKnown = source < model.sensorCount() || (at == model.current() && values[source] != UNKNOWN);
            if (isKnown && ways[at] != null) {
                IntList way = new IntArrayList(ways[at]);
                way.addAll(IntList.of(tree.pathFrom(node)));
                if (best != null && way.size() - ways[at].length >= best.size()) {
                    break;
                }
                best = best == null || way.size() < best.size() ? way : best;
            }
            IntList into = source < 0 ? IntList.of() : inference.paths().transitionsInto(at);
            for (int i = 0, offset = into.isEmpty() ? 0 : random.nextInt(into.size()); i < into.size(); i++) {
                int t = into.getInt((offset + i) % into.size());
                int earlier = model.source(t / actions, t % actions, source);
                if (earlier != UNKNOWN && seen.add(Math.max(UNKNOWN, earlier) * model.stateCount() + t / actions)) {
                    tree.add(node, t % actions);
                    states.add(t / actions);
                    sources.add(earlier);
                }
            }
        }
        return Optional.ofNullable(best);
    }
}
