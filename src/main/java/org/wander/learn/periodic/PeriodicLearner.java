package org.wander.learn.periodic;

import static org.wander.learn.steps.Step.act;
import static org.wander.learn.steps.Step.findFirst;
import static org.wander.learn.steps.Step.forEach;
import static org.wander.learn.steps.Step.give;
import static org.wander.model.Model.UNKNOWN;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.wander.learn.Briefing;
import org.wander.learn.UnsuitableWorldException;
import org.wander.learn.graph.Bounds;
import org.wander.learn.graph.DoublingLearner;
import org.wander.learn.graph.Effort;
import org.wander.learn.graph.PartialGraph;
import org.wander.learn.steps.Step;
import org.wander.model.UpdateGraph;
import org.wander.text.Words;

/**
 * Version M of Schapire's thesis (section 3.5): figure 3.1 for any world. A test cannot be taken back, so the value of
 * one test is foretold from its period (theorem 12), and then the other is run.
 *
 * <p>It has the section's two economies. Tests that are compatible, or can be made so by a set-up path, need no period.
 * And each run of a test is compared with all the classes whose values are known at the time.
 */
public final class PeriodicLearner extends DoublingLearner {
    /** Where set-up paths may hide a difference, one trial in this many uses a period even though there is a path. */
    private static final int TRIALS_PER_PERIOD = 4;

    private final long maxMoves;

    /** Periods make a large graph so dear that {@code maxMoves} may run out long before the bounds do. */
    public PeriodicLearner(Briefing briefing, Bounds bounds, long maxMoves) {
        super(briefing, bounds);
        this.maxMoves = maxMoves;
    }

    @Override
    protected Step<Boolean> build(PartialGraph graph, Effort effort) {
        return new Attempt(graph, effort).defineEdges();
    }

    @Override
    protected String explain(String symptom) {
        return "The periodic learner " + symptom + ". It needs a world of small diversity with no noise, whose states"
                + " a random walk can reach. For others, use the states learner, or auto.";
    }

    private final class Attempt {
        private final PartialGraph graph;
        private final Effort effort;

        /** The next edge to work on comes first. */
        private final Deque<OpenEdge> open = new ArrayDeque<>();

        /** Whether the world may still be a permutation world, in which a set-up path hides no difference (3.1). */
        private boolean trustsPaths;

        private boolean periodTooLong;

        Attempt(PartialGraph graph, Effort effort) {
            this.graph = graph;
            this.effort = effort;
            this.trustsPaths = effort.care() == 1;
            IntStream.range(0, graph.size()).forEach(sensor -> openEdgesOf(sensor, 0));
        }

        /** Figure 3.1, with cheap comparisons first: each edge that they settle may make others cheap. */
        Step<Boolean> defineEdges() {
            if (body.moves() > maxMoves) {
                throw new UnsuitableWorldException(
                        explain("found no graph within max-moves (" + Words.number(maxMoves) + ")"));
            }
            if (graph.size() > effort.bound() || periodTooLong || graph.isRefuted()) {
                return give(false);
            }
            if (open.isEmpty()) {
                return give(true);
            }
            for (OpenEdge edge : open) {
                OptionalInt cheap = edge.suspects(graph.size())
                        .filter(s -> isCompatible(s, edge) || graph.setUp(s).isPresent())
                        .findFirst();
                if (cheap.isPresent()) {
                    return compare(edge, cheap.getAsInt()).then(this::defineEdges);
                }
            }
            OpenEdge edge = open.getFirst();
            OptionalInt suspect = edge.suspects(graph.size()).findFirst();
            return (suspect.isPresent() ? compare(edge, suspect.getAsInt()) : addClass(edge)).then(this::defineEdges);
        }

        private Step<?> addClass(OpenEdge edge) {
            int added = graph.add(edge.test);
            close(edge, added);
            openEdgesOf(added, edge.action);
            return Step.DONE;
        }

        /** Repeating an action tends to lead back to a known class, as in figure 3.2, so that edge comes first. */
        private void openEdgesOf(int t, int firstAction) {
            for (int i = body.actionCount() - 1; i >= 0; i--) {
                int b = (firstAction + i) % body.actionCount();
                open.addFirst(new OpenEdge(t, b, graph.test(t).after(b)));
            }
        }

        private void close(OpenEdge edge, int source) {
            trustsPaths &= IntStream.range(0, graph.size()).noneMatch(t -> graph.source(t, edge.action) == source);
            graph.setSource(edge.testClass, edge.action, source);
            open.remove(edge);
        }

        /** Experiments until the edge's test differs from class s, or has agreed often enough to belong to it. */
        private Step<?> compare(OpenEdge edge, int s) {
            return findFirst(
                            effort.practicalTrials(),
                            trial -> beginExperiment(effort.practicalWalk())
                                    .then(() -> foretell(s, edge, trial))
                                    .thenDoWith(known -> run(edge, known))
                                    .thenGive(() -> edge.isRuledOut(s) || periodTooLong || graph.isRefuted()))
                    .thenAccept(stop -> {
                        if (stop.isEmpty()) {
                            close(edge, s);
                        }
                    });
        }

        /** Gets into a state where the value of s is known, or will be read on the way. Gives all the known values. */
        private Step<int[]> foretell(int s, OpenEdge edge, int trial) {
            if (isCompatible(s, edge)) {
                return give(knownValuesWith(s, UNKNOWN));
            }
            if (trustsPaths || (trial + 1) % TRIALS_PER_PERIOD != 0) {
                int carried = graph.model().value(s);
                if (carried != UNKNOWN) {
                    return give(knownValuesWith(s, carried));
                }
                Optional<PartialGraph.SetUp> path = graph.setUp(s);
                if (path.isPresent()) {
                    int sensed = body.sense(path.get().sensor());
                    return act(path.get().actions().toIntArray()).thenGive(() -> knownValuesWith(s, sensed));
                }
            }
            return Periods.foretell(body, graph.test(s), effort).map(value -> {
                periodTooLong |= value.isEmpty();
                return knownValuesWith(s, value.orElse(UNKNOWN));
            });
        }

        /** Runs the edge's test, reading the compatible classes on the way, and rules out all that differ from it. */
        private Step<?> run(OpenEdge edge, int[] known) {
            int[] actions = edge.test.actions();
            int[] compatible = edge.suspects(known.length)
                    .filter(s -> isCompatible(s, edge))
                    .toArray();
            IntConsumer readAfter = taken -> Arrays.stream(compatible)
                    .filter(s -> graph.test(s).length() == taken)
                    .forEach(s -> known[s] = body.sense(graph.test(s).sensor()));
            readAfter.accept(0);
            return forEach(actions.length, i -> act(actions[i]).thenRun(() -> readAfter.accept(i + 1)))
                    .thenRun(() -> edge.ruleOutAllThatDiffer(body.sense(edge.test.sensor()), known));
        }

        private boolean isCompatible(int s, OpenEdge edge) {
            return graph.test(s).isPrefixOf(edge.test);
        }

        private int[] knownValuesWith(int s, int value) {
            UpdateGraph now = graph.model();
            return IntStream.range(0, now.size())
                    .map(c -> c == s ? value : now.value(c))
                    .toArray();
        }
    }
}
