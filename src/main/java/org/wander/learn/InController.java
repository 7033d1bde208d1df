package org.wander.learn;

import static org.wander.model.Model.UNKNOWN;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.wander.model.Comparison;
import org.wander.model.ControlledGraph;
import org.wander.model.Model;
import org.wander.model.Simulator;
import org.wander.model.Tables;

/** Runs a controller from each of its states. Each class starts with a name in place of a value, which a reading gives. */
final class InController implements Whereabouts {
    private static final int FIRST_NAME = 1 << 30;

    private final Trace trace;
    private final List<Account> accounts = new ArrayList<>();
    private final int[] read;

    private final class Account {
        final Simulator names;
        final int[] firstValues;

        Account(ControlledGraph graph, int state) {
            names = graph.in(state, Tables.of(graph.classCount(state), c -> FIRST_NAME + c))
                    .simulator();
            firstValues = Tables.unknown(graph.classCount(state));
        }

        int valueOf(int name) {
            return name >= FIRST_NAME ? firstValues[name - FIRST_NAME] : name;
        }

        boolean isRefutedBy(int tick) {
            names.step(trace.action(tick), read);
            for (int sensor = 0; sensor < read.length; sensor++) {
                if (read[sensor] >= FIRST_NAME && valueOf(read[sensor]) == UNKNOWN) {
                    firstValues[read[sensor] - FIRST_NAME] = trace.value(tick, sensor);
                }
                read[sensor] = valueOf(read[sensor]);
            }
            return trace.contradicts(tick, read);
        }

        ControlledGraph model() {
            ControlledGraph now = (ControlledGraph) names.model();
            return now.in(
                    now.current(), IntStream.of(now.values()).map(this::valueOf).toArray());
        }
    }

    InController(ControlledGraph graph, Trace trace) {
        this.trace = trace;
        read = new int[graph.sensorCount()];
        ControlledGraph readable = graph.minimal();
        IntStream.range(0, graph.stateCount()).forEach(state -> accounts.add(new Account(readable, state)));
    }

    @Override
    public boolean hear(int tick) {
        Account first = accounts.getFirst();
        accounts.removeIf(account -> account.isRefutedBy(tick));
        boolean fits = !accounts.isEmpty();
        if (!fits) {
            accounts.add(first);
        }
        return fits;
    }

    /** Reads the values by the first account, and then tells that from any other that is left. */
    @Override
    public Optional<int[]> question() {
        ControlledGraph first = accounts.getFirst().model();
        return Comparison.shortestUnknown(first)
                .or(() -> accounts.stream()
                        .skip(1)
                        .flatMap(other -> Comparison.shortestDifference(first, other.model()).stream())
                        .findFirst());
    }

    @Override
    public Model model() {
        return accounts.getFirst().model();
    }
}
