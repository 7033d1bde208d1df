package org.wander.world.structured;

import static org.wander.model.ControlledGraph.constant;
import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.wander.model.ControlledGraph;
import org.wander.model.ControlledGraph.Step;
import org.wander.model.Interner;
import org.wander.model.LabelledModel;
import org.wander.model.Model;
import org.wander.model.Tables;
import org.wander.world.Grid;
import org.wander.world.Pose;

/** Everyday things that are a small controller and many values. */
public final class ValueWorlds {
    private static final List<String> ITEMS = List.of("a", "b", "c");
    private static final List<String> SENSOR = List.of("reading");
    private static final int OK = ITEMS.size();

    private ValueWorlds() {}

    private static List<String> itemsAnd(String... signals) {
        return Stream.concat(ITEMS.stream(), Stream.of(signals)).toList();
    }

    private static <C> Step<C> step(C control, int read, IntList classes) {
        IntList sources = IntArrayList.of(read);
        sources.addAll(classes);
        return new Step<>(control, sources);
    }

    /** It starts empty. Its control state is its length. */
    public static LabelledModel buffer(int capacity, boolean isStack) {
        Model model = ControlledGraph.unfold(ITEMS.size() + 1, 1, 0, new int[0], (length, action) -> {
            IntList items = Tables.upTo(length);
            if (action == ITEMS.size()) {
                int taken = length == 0 ? constant(OK + 1) : items.removeInt(isStack ? length - 1 : 0);
                return step(items.size(), taken, items);
            }
            if (length < capacity) {
                items.add(constant(action));
            }
            return step(items.size(), constant(length < capacity ? OK : OK + 2), items);
        });
        return new LabelledModel(
                model, List.of("put-a", "put-b", "put-c", "take"), SENSOR, itemsAnd("ok", "empty", "full"));
    }

    /** Keys to set and get, with transactions. Inside one, there are also the values to go back to. */
    public static LabelledModel store(int keys) {
        List<String> control = List.of("begin", "commit", "rollback");
        List<String> actions = new ArrayList<>(control);
        IntStream.rangeClosed(1, keys)
                .forEach(key -> itemsAnd("?").forEach(item -> actions.add("k" + key + "=" + item)));
        Model model = ControlledGraph.unfold(actions.size(), 1, false, new int[keys], (isOpen, action) -> {
            IntList values = Tables.upTo(isOpen ? 2 * keys : keys);
            int key = (action - control.size()) / (ITEMS.size() + 1);
            int item = (action - control.size()) % (ITEMS.size() + 1);
            if (action >= control.size() && item == ITEMS.size()) {
                return step(isOpen, key, values);
            }
            if (action >= control.size()) {
                values.set(key, constant(item));
                return step(isOpen, constant(OK), values);
            }
            if (isOpen == (action == 0)) {
                return step(isOpen, constant(OK + 1), values);
            }
            values.addAll(Tables.upTo(keys));
            return step(
                    !isOpen, constant(OK), action == 0 ? values : values.subList((action - 1) * keys, action * keys));
        });
        return new LabelledModel(model, actions, SENSOR, itemsAnd("ok", "error"));
    }

    /** The gap moves, and the reading is the tile that slid. The control state is the gap's place. */
    public static LabelledModel slidingPuzzle(int size, UniformRandomProvider random) {
        int edge = size * size - 1;
        int[] tiles =
                ArrayUtils.add(ArraySampler.shuffle(random, Tables.upTo(edge).toIntArray()), edge);
        Model model = ControlledGraph.unfold(Pose.Heading.values().length, 1, edge, tiles, (gap, action) -> {
            int next = neighbour(gap, Pose.Heading.NORTH.turned(action), size);
            IntList cells = Tables.upTo(tiles.length);
            if (next == UNKNOWN) {
                return step(gap, constant(edge), cells);
            }
            Collections.swap(cells, gap, next);
            return step(next, next, cells);
        });
        List<String> values = IntStream.rangeClosed(0, edge)
                .mapToObj(tile -> tile == edge ? "edge" : Integer.toString(tile + 1))
                .toList();
        return new LabelledModel(model.minimal(), List.of("up", "right", "down", "left"), SENSOR, values);
    }

    private static int neighbour(int cell, Pose.Heading heading, int size) {
        int column = cell % size + heading.east();
        int row = cell / size + heading.south();
        return Math.min(column, row) < 0 || Math.max(column, row) >= size ? UNKNOWN : row * size + column;
    }

    /** A room with walls, whose robot sees and paints the square ahead (Schapire's thesis, chapter 5). */
    public static LabelledModel paintedRoom(int size, UniformRandomProvider random) {
        record Place(int cell, Pose.Heading heading) {}
        List<String> moves = List.of("forward", "left", "right");
        int colours = Grid.COLOURS.size();
        int[] squares = random.ints((long) size * size, 0, colours).toArray();
        Model model = ControlledGraph.unfold(
                moves.size() + colours, 1, new Place(0, Pose.Heading.EAST), squares, (place, action) -> {
                    IntList cells = Tables.upTo(squares.length);
                    int ahead = neighbour(place.cell(), place.heading(), size);
                    if (action >= moves.size() && ahead != UNKNOWN) {
                        cells.set(ahead, constant(action - moves.size()));
                    }
                    Place next = new Place(
                            action == 0 && ahead != UNKNOWN ? ahead : place.cell(),
                            place.heading().turned(action == 1 ? -1 : action == 2 ? 1 : 0));
                    int faced = neighbour(next.cell(), next.heading(), size);
                    return step(next, faced == UNKNOWN ? constant(colours) : cells.getInt(faced), cells);
                });
        return new LabelledModel(
                model,
                Stream.concat(moves.stream(), Grid.COLOURS.stream().map(colour -> "paint-" + colour))
                        .toList(),
                List.of("ahead"),
                Stream.concat(Grid.COLOURS.stream(), Stream.of("wall")).toList());
    }

    /** A world with a power switch. While it is off, it reads dark and ignores its controls. */
    public static LabelledModel switched(LabelledModel inner) {
        record Setting(boolean isOn, int state) {}
        ControlledGraph graph = ControlledGraph.of(inner.model());
        Interner<String> values = new Interner<>();
        inner.values().forEach(values::id);
        int power = graph.actionCount();
        int dark = constant(values.id("dark"));
        int beep = constant(values.id("beep"));
        Model model = ControlledGraph.unfold(
                power + 1, graph.sensorCount(), new Setting(true, graph.current()), graph.values(), (now, action) -> {
                    boolean obeys = now.isOn() && action != power;
                    int next = obeys ? graph.next(now.state(), action) : now.state();
                    IntList sources = IntArrayList.wrap(Tables.of(
                            graph.sensorCount(),
                            sensor -> obeys
                                    ? graph.sensorSource(now.state(), action, sensor)
                                    : action == power && !now.isOn() ? beep : dark));
                    IntStream.range(0, graph.classCount(next))
                            .forEach(c -> sources.add(obeys ? graph.source(now.state(), action, c) : c));
                    return new Step<>(new Setting(now.isOn() != (action == power), next), sources);
                });
        return new LabelledModel(
                model,
                Stream.concat(inner.actions().stream(), Stream.of("power")).toList(),
                inner.sensors(),
                values.items());
    }
}
