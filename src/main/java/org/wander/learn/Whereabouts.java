package org.wander.learn;

import static org.wander.model.Model.UNKNOWN;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.wander.model.Comparison;
import org.wander.model.ControlledGraph;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.Parts;
import org.wander.model.Simulator;
import org.wander.model.UpdateGraph;

/** What the ticks since a given one say about the model's state, which may have been any before them. */
public interface Whereabouts {
    /** The model has no unknown edges, and no two states that are alike. */
    static Whereabouts since(int firstTick, Model model, Trace trace) {
        return switch (model) {
            case MealyMachine machine ->
                new InMachine(machine, new PossibleStates(machine, trace, firstTick), firstTick);
            case UpdateGraph graph -> new InGraph(graph, trace);
            case ControlledGraph graph -> new InController(graph, trace);
            case Parts parts -> new InParts(parts, trace);
        };
    }

    /** Has heard the longest stretch at the end of the trace, of up to so many ticks, that has no break or miss. */
    static Whereabouts atEnd(Model model, Trace trace, int ticks) {
        int explained = trace.length() - ticksExplained(model, trace, ticks);
        Whereabouts whereabouts = since(explained, model, trace);
        IntStream.range(explained, trace.length()).forEach(whereabouts::hear);
        return whereabouts;
    }

    /** The length of that stretch. */
    static int ticksExplained(Model model, Trace trace, int most) {
        int first = Math.max(trace.startOfLastStretch(), trace.length() - most);
        return trace.length() - explainedFrom(first, trace.length(), model, trace);
    }

    /** The first tick between two from which some state accounts for all the rest. */
    static int explainedFrom(int first, int end, Model model, Trace trace) {
        int explained = end;
        for (int refuted = first - 1; explained - refuted > 1; ) {
            int middle = (refuted + explained) >> 1;
            if (since(middle, model, trace).hearAll(middle, end)) {
                explained = middle;
            } else {
                refuted = middle;
            }
        }
        return explained;
    }

    /** Takes in the next tick, and says whether some state still accounts for them all. */
    boolean hear(int tick);

    /** Actions that would narrow the state down, unless it is known. */
    Optional<int[]> question();

    /** The model in a state that it could be in. */
    Model model();

    default boolean hearAll(int from, int to) {
        return IntStream.range(from, to).allMatch(this::hear);
    }

    record InMachine(MealyMachine machine, PossibleStates possible, int firstTick) implements Whereabouts {
        @Override
        public boolean hear(int tick) {
            possible.advance();
            return possible.explainedFrom() == firstTick;
        }

        @Override
        public Optional<int[]> question() {
            return possible.only() != UNKNOWN
                    ? Optional.empty()
                    : Comparison.shortestDifference(
                            model(), machine.withCurrent(possible.all().getInt(1)));
        }

        @Override
        public Model model() {
            return machine.withCurrent(possible.first());
        }
    }

    /** Moves the classes' own numbers about in place of their values, so that a reading shows whose first value it is. */
    final class InGraph implements Whereabouts {
        private final Trace trace;
        private final Simulator origins;
        private final int[] firstValues;
        private final int[] read;

        InGraph(UpdateGraph graph, Trace trace) {
            this.trace = trace;
            origins =
                    graph.withValues(IntStream.range(0, graph.size()).toArray()).simulator();
            firstValues = IntStream.range(0, graph.size()).map(_ -> UNKNOWN).toArray();
            read = new int[graph.sensorCount()];
        }

        @Override
        public boolean hear(int tick) {
            origins.step(trace.action(tick), read);
            for (int sensor = 0; sensor < read.length; sensor++) {
                int value = trace.value(tick, sensor);
                if (firstValues[read[sensor]] != UNKNOWN && firstValues[read[sensor]] != value) {
                    return false;
                }
                firstValues[read[sensor]] = value;
            }
            return true;
        }

        @Override
        public Optional<int[]> question() {
            return Comparison.shortestUnknown(model());
        }

        @Override
        public Model model() {
            UpdateGraph now = (UpdateGraph) origins.model();
            return now.withValues(Arrays.stream(now.values())
                    .map(origin -> firstValues[origin])
                    .toArray());
        }
    }
}
