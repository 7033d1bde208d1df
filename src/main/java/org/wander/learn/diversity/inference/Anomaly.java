package org.wander.learn.diversity.inference;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A rare but real behaviour that is passing for noise or slips: a sensor that is too often wrong after
 * certain actions.
 *
 * @param actions those actions, the last first
 * @param excess the evidence that this is no accident, in nats
 */
public record Anomaly(int sensor, IntList actions, double excess) {
    /** The longest run of actions that is looked at. */
    public static final int DEPTH = 8;

    private static final double ENOUGH_NATS = 9;
    /** A slip shows only after some actions, so those have more than their share. */
    private static final double UNEVENNESS_OF_SLIPS = 3;

    /** The clearest anomaly, if there is any. */
    static Optional<Anomaly> find(Theory theory) {
        return IntStream.range(0, theory.graph().sensorCount())
                .boxed()
                .flatMap(sensor -> new Search(theory, sensor).all())
                .max(Comparator.comparingDouble(Anomaly::excess));
    }

    /**
     * Gives the values that take this path classes of their own, and leaves its last edge open. That edge's witnesses
     * are then no longer diluted by the ordinary ones.
     */
    DraftGraph isolateIn(DraftGraph graph) {
        DraftGraph copy = graph.copy();
        // Whatever copied from the sensor must not pass the rare value on, until the evidence says that it does.
        int usualSensor = addCloneOf(sensor, copy);
        for (int edge = 0; edge < copy.edgeCount(); edge++) {
            if (copy.source(edge) == sensor) {
                copy.set(edge, usualSensor);
            }
        }
        int edge = copy.edge(sensor, actions.getInt(0));
        for (int i = 1; i < actions.size() && !copy.isOpen(edge); i++) {
            copy.set(edge, addCloneOf(copy.source(edge), copy));
            edge = copy.edge(copy.source(edge), actions.getInt(i));
        }
        copy.set(edge, UNKNOWN);
        return copy;
    }

    private static int addCloneOf(int original, DraftGraph graph) {
        int clone = graph.addClass();
        for (int action = 0; action < graph.actionCount(); action++) {
            graph.set(graph.edge(clone, action), graph.source(original, action));
        }
        return clone;
    }

    /** Splits one sensor's predicted readings by ever longer runs of the actions before them. */
    private static final class Search {
        private final Theory theory;
        private final int sensor;
        private final IntList predictedRows;
        private final double usualShare;

        Search(Theory theory, int sensor) {
            this.theory = theory;
            this.sensor = sensor;
            predictedRows =
                    IntArrayList.toList(IntStream.range(0, theory.experience().rows())
                            .filter(row -> theory.lineages().prediction(row, sensor) != Votes.NONE));
            double share = misses(predictedRows) / (predictedRows.size() + 1.0);
            usualShare = Math.max(theory.noise().rate(), theory.noise().slips() ? UNEVENNESS_OF_SLIPS * share : share);
        }

        Stream<Anomaly> all() {
            return within(IntList.of(), predictedRows);
        }

        private Stream<Anomaly> within(IntList actions, IntList rows) {
            int misses = misses(rows);
            // The longer the run, the more runs there are to choose from.
            double choice = actions.size() * StrictMath.log(theory.graph().actionCount()) / 2;
            if (actions.size() > DEPTH || Likelihood.excess(misses, usualShare * misses) - choice <= ENOUGH_NATS) {
                return Stream.empty();
            }
            Int2ObjectMap<IntList> rowsByAction = new Int2ObjectLinkedOpenHashMap<>();
            for (int row : rows) {
                int action = theory.experience().intendedAction(row - actions.size());
                if (action != Experience.BREAK) {
                    rowsByAction
                            .computeIfAbsent(action, _ -> new IntArrayList())
                            .add(row);
                }
            }
            Anomaly here = new Anomaly(sensor, actions, Likelihood.excess(misses, usualShare * rows.size()) - choice);
            return Stream.concat(
                    Stream.of(here).filter(anomaly -> anomaly.excess() > ENOUGH_NATS),
                    rowsByAction.keySet().intStream().boxed().flatMap(action -> {
                        IntList longer = new IntArrayList(actions);
                        longer.add((int) action);
                        return within(longer, rowsByAction.get((int) action));
                    }));
        }

        private int misses(IntList rows) {
            theory.work().add(4L * rows.size());
            return (int) rows.intStream()
                    .filter(row -> theory.lineages().isMispredicted(row, sensor)
                            || theory.experience().action(row) == Experience.SLIP)
                    .count();
        }
    }
}
