package org.wander.model;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * A controller and values: a machine whose state decides how each action moves the values. Each state has classes of its
 * own. A transition gives each class of the state that it enters, and each sensor, a <em>source</em>: a class of the state
 * that it leaves, or a {@link #constant}. With one state this is an update graph, and with no classes a Mealy machine.
 */
public final class ControlledGraph implements Model {
    public static final String KIND = "controller";

    private final int actionCount;
    private final int sensorCount;
    private final int[] targets;
    private final int[] classCounts;
    private final int[][] sources;
    private final int current;
    private final int[] values;

    /**
     * Takes over the arrays, which must not change afterwards.
     *
     * @param targets by transition, which is {@code state * actionCount + action}
     * @param sources by transition: those of the sensors, and then those of the target's classes
     * @param values those of the current state's classes
     */
    public ControlledGraph(
            int actionCount,
            int sensorCount,
            int[] targets,
            int[] classCounts,
            int[][] sources,
            int current,
            int[] values) {
        this.actionCount = actionCount;
        this.sensorCount = sensorCount;
        this.targets = targets;
        this.classCounts = classCounts;
        this.sources = sources;
        this.current = current;
        this.values = values;
    }

    /** The source that always gives the value. It also gives the value of such a source. */
    public static int constant(int value) {
        return -2 - value;
    }

    /** What a source gives when the classes hold these values. */
    public static int valueOf(int source, int[] values) {
        return source >= 0 ? values[source] : constant(source);
    }

    /**
     * Any model in this form.
     *
     * @throws SearchLimitException if parts have too many states together
     */
    public static ControlledGraph of(Model model) {
        int actions = model.actionCount();
        int sensors = model.sensorCount();
        if (model instanceof MealyMachine machine) {
            int[][] sources = new int[machine.size() * actions][];
            Arrays.setAll(sources, t -> Tables.of(sensors, s -> constant(machine.output(t / actions, t % actions, s))));
            int[] targets = Tables.of(sources.length, t -> machine.next(t / actions, t % actions));
            return new ControlledGraph(
                    actions, sensors, targets, new int[machine.size()], sources, machine.current(), new int[0]);
        }
        if (model instanceof UpdateGraph graph) {
            int[][] sources = new int[actions][];
            Arrays.setAll(
                    sources,
                    a -> Tables.of(
                            sensors + graph.size(),
                            i -> graph.source(i < sensors ? graph.sensorClass(i) : i - sensors, a)));
            return new ControlledGraph(
                    actions, sensors, new int[actions], new int[] {graph.size()}, sources, 0, graph.values());
        }
        return model instanceof Parts parts
                ? parts.product(Tables.upTo(parts.parts().size()))
                : (ControlledGraph) model;
    }

    /** Where an action leads, and the sources of the sensors and then of the classes there. */
    public record Step<C>(C control, IntList sources) {}

    /** The model of all the control states that can be reached from one, which are numbered as they are met. */
    public static <C> ControlledGraph unfold(
            int actionCount, int sensorCount, C start, int[] values, BiFunction<C, Integer, Step<C>> step) {
        Interner<C> states = new Interner<>();
        states.id(start);
        IntArrayList targets = new IntArrayList();
        IntArrayList classCounts = IntArrayList.of(values.length);
        List<int[]> sources = new ArrayList<>();
        long edges = 0;
        for (int t = 0; t < states.size() * actionCount; t++) {
            Step<C> taken = step.apply(states.items().get(t / actionCount), t % actionCount);
            targets.add(states.id(taken.control()));
            sources.add(taken.sources().toIntArray());
            if (classCounts.size() < states.size()) {
                classCounts.add(taken.sources().size() - sensorCount);
            }
            edges += taken.sources().size() + 1;
            if (edges > Comparison.MAX_PAIRS * 4L) {
                throw new SearchLimitException(0);
            }
        }
        return new ControlledGraph(
                actionCount,
                sensorCount,
                targets.toIntArray(),
                classCounts.toIntArray(),
                sources.toArray(int[][]::new),
                0,
                values);
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public int actionCount() {
        return actionCount;
    }

    @Override
    public int sensorCount() {
        return sensorCount;
    }

    @Override
    public int size() {
        return stateCount() + IntStream.of(classCounts).sum();
    }

    public int stateCount() {
        return classCounts.length;
    }

    /** An unknown state has none. */
    public int classCount(int state) {
        return state == UNKNOWN ? 0 : classCounts[state];
    }

    public long edgeCount() {
        return Arrays.stream(sources).mapToLong(row -> row.length).sum();
    }

    @Override
    public long unknownEdges() {
        return IntStream.concat(IntStream.of(targets), Arrays.stream(sources).flatMapToInt(IntStream::of))
                .filter(entry -> entry == UNKNOWN)
                .count();
    }

    @Override
    public IntStream valuesUsed() {
        return IntStream.concat(
                IntStream.of(values),
                Arrays.stream(sources)
                        .flatMapToInt(IntStream::of)
                        .filter(source -> source < 0)
                        .map(ControlledGraph::constant));
    }

    public int current() {
        return current;
    }

    public int[] values() {
        return values.clone();
    }

    public int next(int state, int action) {
        return state == UNKNOWN ? UNKNOWN : targets[state * actionCount + action];
    }

    public int sensorSource(int state, int action, int sensor) {
        return state == UNKNOWN ? UNKNOWN : sources[state * actionCount + action][sensor];
    }

    /** The source of a class of the state that the action leads to. */
    public int source(int state, int action, int testClass) {
        return sources[state * actionCount + action][sensorCount + testClass];
    }

    /** The same model in another state. Takes over the array. */
    public ControlledGraph in(int state, int[] newValues) {
        return new ControlledGraph(actionCount, sensorCount, targets, classCounts, sources, state, newValues);
    }

    /** The controller alone, which reads the given value in place of any that a class holds. */
    public MealyMachine controller(int anyValue) {
        int[] outputs = Tables.of(targets.length * sensorCount, i -> {
            int source = sources[i / sensorCount][i % sensorCount];
            return source >= 0 ? anyValue : constant(source);
        });
        return new MealyMachine(actionCount, sensorCount, targets, outputs, current);
    }

    boolean hasSameEdges(ControlledGraph other) {
        return Arrays.equals(targets, other.targets) && Arrays.deepEquals(sources, other.sources);
    }

    /** The same with these of its actions and sensors, of which an UNKNOWN action is new, and other numbers for its values. */
    ControlledGraph renamed(int[] actions, int[] sensors, IntUnaryOperator renumber) {
        int[] newTargets = Tables.of(
                stateCount() * actions.length,
                t -> actions[t % actions.length] == UNKNOWN
                        ? UNKNOWN
                        : next(t / actions.length, actions[t % actions.length]));
        int[][] newSources = new int[newTargets.length][];
        Arrays.setAll(
                newSources,
                t -> Tables.of(sensors.length + classCount(newTargets[t]), i -> {
                    int action = actions[t % actions.length];
                    int source = action == UNKNOWN
                            ? UNKNOWN
                            : sources[t / actions.length * actionCount + action][
                                    i < sensors.length ? sensors[i] : sensorCount + i - sensors.length];
                    return source >= 0 ? source : constant(renumber.applyAsInt(constant(source)));
                }));
        return new ControlledGraph(
                actions.length,
                sensors.length,
                newTargets,
                classCounts,
                newSources,
                current,
                IntStream.of(values).map(renumber).toArray());
    }

    @Override
    public void writeState(DataOutput out) throws IOException {
        out.writeInt(current);
        Tables.write(out, values);
    }

    @Override
    public ControlledGraph readState(DataInput in) throws IOException {
        int state = in.readInt();
        return in(state, Tables.read(in, classCount(state)));
    }

    /** {@inheritDoc} The controller's states stay as they are. */
    @Override
    public ControlledGraph minimal() {
        ValuePaths paths = new ValuePaths(this);
        int[][] numbers = new int[stateCount()][];
        List<IntList> kept = new ArrayList<>();
        for (int q = 0; q < stateCount(); q++) {
            int state = q;
            IntList readable =
                    IntArrayList.toList(IntStream.range(0, classCount(state)).filter(c -> paths.isReadable(state, c)));
            numbers[state] = Tables.of(classCount(state), readable::indexOf);
            kept.add(readable);
        }
        int[][] newSources = new int[sources.length][];
        Arrays.setAll(
                newSources,
                t -> IntStream.concat(
                                IntStream.range(0, sensorCount),
                                targets[t] == UNKNOWN
                                        ? IntStream.empty()
                                        : kept.get(targets[t]).intStream().map(c -> sensorCount + c))
                        .map(i -> sources[t][i] >= 0 ? numbers[t / actionCount][sources[t][i]] : sources[t][i])
                        .toArray());
        int[] newValues = current == UNKNOWN
                ? values
                : kept.get(current).intStream().map(c -> values[c]).toArray();
        return new ControlledGraph(
                actionCount,
                sensorCount,
                targets,
                kept.stream().mapToInt(IntList::size).toArray(),
                newSources,
                current,
                newValues);
    }

    @Override
    public Simulator simulator() {
        return new Simulator() {
            private int state = current;
            private int[] now =
                    Arrays.copyOf(values, IntStream.of(classCounts).max().orElse(0));
            private int[] spare = new int[now.length];

            @Override
            public void step(int action, int[] reading) {
                for (int sensor = 0; sensor < sensorCount; sensor++) {
                    reading[sensor] = valueOf(sensorSource(state, action, sensor), now);
                }
                int[] after = spare;
                int target = next(state, action);
                for (int c = 0; c < classCount(target); c++) {
                    after[c] = valueOf(source(state, action, c), now);
                }
                spare = now;
                now = after;
                state = target;
            }

            @Override
            public ControlledGraph model() {
                return in(state, Arrays.copyOf(now, classCount(state)));
            }
        };
    }
}
