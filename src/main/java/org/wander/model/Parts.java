package org.wander.model;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A world of independent parts. Each has a model of its own, which listens to some of the actions and gives some of the
 * sensors their values. A sensor that no listening part has keeps its value, and one that no part has cannot be predicted.
 */
public final class Parts implements Model {
    public static final String KIND = "parts";

    /** A model, and the whole's number for each of its actions and sensors. */
    public record Part(Model model, IntList actions, IntList sensors) {
        public Part with(Model other) {
            return new Part(other, actions, sensors);
        }

        /** The values of its own sensors in a reading of the whole. */
        public int[] share(int[] reading) {
            return Tables.of(sensors.size(), sensor -> reading[sensors.getInt(sensor)]);
        }
    }

    private final int actionCount;
    private final List<Part> parts;
    private final int[] held;

    /**
     * No two parts may have both an action and a sensor in common. Parts that have parts are flattened.
     *
     * @param held what each sensor read last
     */
    public Parts(int actionCount, List<Part> parts, int[] held) {
        this.actionCount = actionCount;
        this.parts = parts.stream().flatMap(Parts::flattened).toList();
        this.held = Tables.unknown(held.length);
        this.parts.forEach(part -> part.sensors().forEach(sensor -> this.held[sensor] = held[sensor]));
    }

    private static Stream<Part> flattened(Part outer) {
        return outer.model() instanceof Parts nested
                ? nested.parts.stream()
                        .map(inner -> new Part(
                                inner.model(),
                                IntArrayList.toList(inner.actions().intStream().map(outer.actions()::getInt)),
                                IntArrayList.toList(inner.sensors().intStream().map(outer.sensors()::getInt))))
                : Stream.of(outer);
    }

    /** Any model as one or more parts. */
    static Parts of(Model model) {
        return model instanceof Parts parts
                ? parts
                : new Parts(
                        model.actionCount(),
                        List.of(new Part(model, Tables.upTo(model.actionCount()), Tables.upTo(model.sensorCount()))),
                        Tables.unknown(model.sensorCount()));
    }

    public List<Part> parts() {
        return parts;
    }

    public int[] held() {
        return held.clone();
    }

    /** The same with another model for each part. */
    public Parts with(IntFunction<Model> models, int[] newHeld) {
        return new Parts(
                actionCount,
                IntStream.range(0, parts.size())
                        .mapToObj(i -> parts.get(i).with(models.apply(i)))
                        .toList(),
                newHeld);
    }

    /** The sensors that no part has. */
    public IntList wildSensors() {
        IntList wild = Tables.upTo(sensorCount());
        parts.forEach(part -> wild.removeAll(part.sensors()));
        return wild;
    }

    /** The parts on which the sensor's value after the action depends. */
    IntList cone(int action, int sensor) {
        IntList owners = IntArrayList.toList(IntStream.range(0, parts.size())
                .filter(i -> parts.get(i).sensors().contains(sensor)));
        IntList listening = IntArrayList.toList(
                owners.intStream().filter(i -> parts.get(i).actions().contains(action)));
        return listening.isEmpty() ? owners : listening;
    }

    /** Some of the parts as one model, which is right for the readings whose {@link #cone} they include. */
    ControlledGraph product(IntList chosen) {
        List<Part> members = chosen.intStream().mapToObj(parts::get).toList();
        List<ControlledGraph> graphs =
                members.stream().map(part -> ControlledGraph.of(part.model())).toList();
        int[] values = IntStream.concat(
                        IntStream.of(held), graphs.stream().flatMapToInt(graph -> IntStream.of(graph.values())))
                .toArray();
        IntList start = IntArrayList.toList(graphs.stream().mapToInt(ControlledGraph::current));
        return ControlledGraph.unfold(
                actionCount,
                held.length,
                start,
                values,
                (states, action) -> stepTogether(members, graphs, states, action));
    }

    /** The first classes are the held values. */
    private ControlledGraph.Step<IntList> stepTogether(
            List<Part> members, List<ControlledGraph> graphs, IntList states, int action) {
        IntList next = new IntArrayList(states);
        IntList read = Tables.upTo(held.length);
        IntList moved = new IntArrayList();
        int offset = held.length;
        for (int i = 0; i < members.size(); i++) {
            ControlledGraph graph = graphs.get(i);
            int state = states.getInt(i);
            int own = members.get(i).actions().indexOf(action);
            next.set(i, own < 0 ? state : graph.next(state, own));
            for (int sensor = 0; own >= 0 && sensor < graph.sensorCount(); sensor++) {
                read.set(
                        members.get(i).sensors().getInt(sensor),
                        shifted(graph.sensorSource(state, own, sensor), offset));
            }
            for (int c = 0; c < graph.classCount(next.getInt(i)); c++) {
                moved.add(shifted(own < 0 ? c : graph.source(state, own, c), offset));
            }
            offset += graph.classCount(state);
        }
        moved.addAll(0, read);
        moved.addAll(0, read);
        return new ControlledGraph.Step<>(next, moved);
    }

    private static int shifted(int source, int offset) {
        return source >= 0 ? source + offset : source;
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
        return held.length;
    }

    @Override
    public int size() {
        return parts.stream().mapToInt(part -> part.model().size()).sum();
    }

    @Override
    public long unknownEdges() {
        return parts.stream().mapToLong(part -> part.model().unknownEdges()).sum();
    }

    @Override
    public IntStream valuesUsed() {
        return IntStream.concat(IntStream.of(held), parts.stream().flatMapToInt(part -> part.model()
                .valuesUsed()));
    }

    @Override
    public void writeState(DataOutput out) throws IOException {
        for (Part part : parts) {
            part.model().writeState(out);
        }
        Tables.write(out, held);
    }

    @Override
    public Parts readState(DataInput in) throws IOException {
        List<Model> models = new ArrayList<>();
        for (Part part : parts) {
            models.add(part.model().readState(in));
        }
        return with(models::get, Tables.read(in, held.length));
    }

    @Override
    public Parts minimal() {
        return with(i -> parts.get(i).model().minimal(), held);
    }

    @Override
    public Simulator simulator() {
        return new PartsSimulator();
    }

    @SuppressWarnings("ArrayRecordComponent") // A buffer, never compared.
    private record Listener(Simulator simulator, int action, IntList sensors, int[] reading) {}

    private final class PartsSimulator implements Simulator {
        private final List<Simulator> simulators =
                parts.stream().map(part -> part.model().simulator()).toList();
        private final List<List<Listener>> listeners = Stream.<List<Listener>>generate(ArrayList::new)
                .limit(actionCount)
                .toList();
        private final int[] shown = held.clone();

        PartsSimulator() {
            for (int i = 0; i < parts.size(); i++) {
                Part part = parts.get(i);
                for (int own = 0; own < part.actions().size(); own++) {
                    listeners
                            .get(part.actions().getInt(own))
                            .add(new Listener(
                                    simulators.get(i),
                                    own,
                                    part.sensors(),
                                    new int[part.sensors().size()]));
                }
            }
        }

        @Override
        public void step(int action, int[] reading) {
            for (Listener listener : listeners.get(action)) {
                listener.simulator().step(listener.action(), listener.reading());
                for (int sensor = 0; sensor < listener.reading().length; sensor++) {
                    shown[listener.sensors().getInt(sensor)] = listener.reading()[sensor];
                }
            }
            System.arraycopy(shown, 0, reading, 0, shown.length);
        }

        @Override
        public Parts model() {
            return with(i -> simulators.get(i).model(), shown);
        }
    }
}
