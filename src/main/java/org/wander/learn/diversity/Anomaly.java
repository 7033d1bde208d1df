package org.wander.learn.diversity;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A rare but real behaviour that is passing for noise: a sensor that is mispredicted too often after certain actions.
 *
 * @param actions those actions, the last first
 */
record Anomaly(int sensor, IntList actions) {
    /** The longest run of actions that is looked at. */
    static final int DEPTH = 8;

    private static final double EXCESS_NATS = 9;
    /** Below this share of mispredictions, a longer run of actions will pin the behaviour down better. */
    private static final double MIN_SHARE = 0.25;

    /** Looks for one in a theory that allows for noise. */
    static Optional<Anomaly> find(Theory theory) {
        for (int sensor = 0; sensor < theory.graph().sensorCount(); sensor++) {
            int watched = sensor;
            IntList rows =
                    IntArrayList.toList(IntStream.range(0, theory.experience().rows())
                            .filter(row -> theory.lineages().prediction(row, watched) != Votes.NONE));
            Anomaly start = new Anomaly(sensor, IntList.of());
            double usualShare = Math.max(theory.noise().rate(), start.misses(theory, rows) / (rows.size() + 1.0));
            Optional<Anomaly> found = start.narrow(theory, rows, usualShare);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /**
     * Gives the values that take this path classes of their own, and leaves its last edge open. That edge's witnesses
     * are then no longer diluted by the ordinary ones.
     */
    Graph isolateIn(Graph graph) {
        Graph copy = graph.trimmed();
        int edge = copy.edge(sensor, actions.getInt(0));
        for (int i = 1; i < actions.size() && !copy.isOpen(edge); i++) {
            int original = copy.source(edge);
            if (!copy.defines(edge)) {
                int clone = copy.addClass();
                for (int action = 0; action < copy.actionCount(); action++) {
                    copy.set(copy.edge(clone, action), copy.source(original, action));
                }
                copy.set(edge, clone);
            }
            edge = copy.edge(copy.source(edge), actions.getInt(i));
        }
        copy.set(edge, UNKNOWN);
        return copy;
    }

    /** Splits the rows that end in these actions by the action before them. */
    private Optional<Anomaly> narrow(Theory theory, IntList rows, double usualShare) {
        int misses = misses(theory, rows);
        // There are many sequences to choose from, and the longer, the more.
        double enough = EXCESS_NATS + actions.size() * Math.log(theory.graph().actionCount()) / 2;
        if (Tally.excess(misses, usualShare * rows.size()) > enough && misses > MIN_SHARE * rows.size()) {
            return Optional.of(this);
        }
        if (actions.size() == DEPTH || Tally.excess(misses, usualShare * misses) <= enough) {
            return Optional.empty();
        }
        Int2ObjectMap<IntList> rowsByAction = new Int2ObjectLinkedOpenHashMap<>();
        for (int row : rows) {
            int action = theory.experience().intendedAction(row - actions.size());
            if (action >= 0) {
                rowsByAction
                        .computeIfAbsent(action, unused -> new IntArrayList())
                        .add(row);
            }
        }
        return rowsByAction.int2ObjectEntrySet().stream()
                .flatMap(entry -> after(entry.getIntKey()).narrow(theory, entry.getValue(), usualShare).stream())
                .findFirst();
    }

    private Anomaly after(int earlierAction) {
        IntList longer = new IntArrayList(actions);
        longer.add(earlierAction);
        return new Anomaly(sensor, longer);
    }

    private int misses(Theory theory, IntList rows) {
        theory.work().add(4L * rows.size());
        return (int) rows.intStream()
                .filter(row -> theory.lineages().isMispredicted(row, sensor)
                        || theory.experience().action(row) == Experience.SLIP)
                .count();
    }
}
