package org.wander.model;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A world of parts. Each has a model of its own, which listens to some of the actions and gives some of the
 * sensors their values. A sensor that no listening part has keeps its value, and one that no part has cannot be predicted.
 * The parts are independent, but for their {@link Guard}s.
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
    private final List<Guard> guards;

    /**
     * No two parts may have both an action and a sensor in common. Parts that have parts are flattened.
     *
     * @param held what each sensor read last
     */
    public Parts(int actionCount, List<Part> parts, int[] held) {
        this(actionCount, parts.stream().flatMap(Parts::flattened).toList(), held, guardsWithin(parts));
    }

    private Parts(int actionCount, List<Part> parts, int[] held, List<Guard> guards) {
        this.actionCount = actionCount;
        this.parts = parts;
        this.guards = guards;
        this.held = Tables.unknown(held.length);
        parts.forEach(part -> part.sensors().forEach(sensor -> this.held[sensor] = held[sensor]));
    }

    private static List<Guard> guardsWithin(List<Part> parts) {
        List<Guard> guards = new ArrayList<>();
        int before = 0;
        for (Part part : parts) {
            int offset = before;
            Parts inner = of(part.model());
            inner.guards.forEach(guard ->
                    guards.add(guard.renumbered(place -> new Guard.Place(offset + place.part(), place.state()))));
            before += inner.parts.size();
        }
        return guards;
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
                        Tables.unknown(model.sensorCount()),
                        List.of());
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
                newHeld,
                guards);
    }

    public List<Guard> guards() {
        return guards;
    }

    public Parts withGuards(List<Guard> others) {
        return new Parts(actionCount, parts, held, List.copyOf(others));
    }

    /** Whether the other has the same guards and wiring, and each pair of parts passes the test. */
    boolean matches(Parts other, BiPredicate<Model, Model> test) {
        return parts.size() == other.parts.size()
                && Set.copyOf(guards).equals(Set.copyOf(other.guards))
                && IntStream.range(0, parts.size()).allMatch(i -> {
                    Part part = parts.get(i);
                    Part peer = other.parts.get(i);
                    return part.equals(peer.with(part.model())) && test.test(part.model(), peer.model());
                });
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
        return new Coupling(this).withBlockers(listening.isEmpty() ? owners : listening);
    }

    /** Some of the parts as one model, which is right for the readings whose {@link #cone} they include. */
    ControlledGraph product(IntList chosen) {
        List<ControlledGraph> graphs = chosen.intStream()
                .mapToObj(i -> ControlledGraph.of(parts.get(i).model()))
                .toList();
        int[] values = IntStream.concat(
                        IntStream.of(held), graphs.stream().flatMapToInt(graph -> IntStream.of(graph.values())))
                .toArray();
        IntList start = IntArrayList.toList(graphs.stream().mapToInt(ControlledGraph::current));
        return ControlledGraph.unfold(
                actionCount,
                held.length,
                start,
                values,
                (states, action) -> stepTogether(chosen, graphs, states, action));
    }

    /** The first classes are the held values. */
    private ControlledGraph.Step<IntList> stepTogether(
            IntList chosen, List<ControlledGraph> graphs, IntList states, int action) {
        IntList next = new IntArrayList(states);
        IntList read = Tables.upTo(held.length);
        IntList moved = new IntArrayList();
        int offset = held.length;
        for (int i = 0; i < chosen.size(); i++) {
            Part member = parts.get(chosen.getInt(i));
            ControlledGraph graph = graphs.get(i);
            int state = states.getInt(i);
            int own = member.actions().indexOf(action);
            Optional<Guard> refusal = own < 0
                    ? Optional.empty()
                    : Coupling.refusal(guards, chosen.getInt(i), own, part -> states.getInt(chosen.indexOf(part)));
            next.set(i, own < 0 || refusal.isPresent() ? state : graph.next(state, own));
            for (int sensor = 0; own >= 0 && sensor < graph.sensorCount(); sensor++) {
                read.set(
                        member.sensors().getInt(sensor),
                        refusal.isPresent()
                                ? ControlledGraph.constant(
                                        refusal.get().reading().getInt(sensor))
                                : shifted(graph.sensorSource(state, own, sensor), offset));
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
        return Stream.of(
                        Stream.of(IntStream.of(held)),
                        parts.stream().map(part -> part.model().valuesUsed()),
                        guards.stream().map(guard -> guard.reading().intStream()))
                .flatMap(streams -> streams)
                .flatMapToInt(values -> values);
    }

    @Override
    public boolean isFullyKnown() {
        return Comparison.shortestUnknown(withGuards(List.of())).isEmpty();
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
        return new Coupling(this).minimal();
    }

    @Override
    public Simulator simulator() {
        return new PartsSimulator();
    }

    @SuppressWarnings("ArrayRecordComponent") // A buffer, never compared.
    private record Listener(Simulator simulator, int action, IntList sensors, int[] reading, List<Guard> guards) {}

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
                                    new int[part.sensors().size()],
                                    guardsOf(i, own)));
                }
            }
        }

        private List<Guard> guardsOf(int part, int action) {
            return guards.stream()
                    .filter(guard -> guard.action() == action && guard.at().part() == part)
                    .toList();
        }

        private int stateOf(int part) {
            return ((MealyMachine) simulators.get(part).model()).current();
        }

        private void step(Listener listener) {
            for (Guard guard : listener.guards()) {
                if (guard.holds(this::stateOf)) {
                    guard.reading().toArray(listener.reading());
                    return;
                }
            }
            listener.simulator().step(listener.action(), listener.reading());
        }

        @Override
        public void step(int action, int[] reading) {
            for (Listener listener : listeners.get(action)) {
                step(listener);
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
