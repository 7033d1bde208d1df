package org.wander.model;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;

/** Small random models, and brute-force answers about them that use nothing but their simulators. */
public final class SmallModels {
    public static final int VALUES = 3;
    static final int NONE = -1;

    private SmallModels() {}

    public static Model random(Random random, int actions, int sensors, double unknownShare) {
        return ofSize(1 + random.nextInt(6), random, actions, sensors, unknownShare);
    }

    /** A model of either kind. Values are mostly 0, so that differences lie deep. */
    public static Model ofSize(int size, Random random, int actions, int sensors, double unknownShare) {
        IntSupplier index = () -> random.nextDouble() < unknownShare ? Model.UNKNOWN : random.nextInt(size);
        IntSupplier known = () -> random.nextInt(4) == 0 ? random.nextInt(VALUES) : 0;
        IntSupplier value = () -> random.nextDouble() < unknownShare ? Model.UNKNOWN : known.getAsInt();
        if (random.nextBoolean()) {
            return new MealyMachine(
                    actions,
                    sensors,
                    draw(size * actions, index),
                    draw(size * actions * sensors, value),
                    index.getAsInt());
        }
        int[][] sources = new int[actions][];
        Arrays.setAll(sources, action -> draw(size, index));
        return new UpdateGraph(sources, draw(sensors, () -> random.nextInt(size)), draw(size, value));
    }

    /** The fewest actions whose last readings pass the check, by visiting every pair of whole states. */
    static int fewestActions(Model first, Model second, BiPredicate<int[], int[]> check) {
        Set<List<List<Object>>> seen = new HashSet<>();
        List<Model[]> level = List.<Model[]>of(new Model[] {first, second});
        for (int depth = 1; !level.isEmpty(); depth++) {
            List<Model[]> nextLevel = new ArrayList<>();
            for (Model[] pair : level) {
                for (int action = 0; action < first.actionCount(); action++) {
                    if (check.test(pair[0].lastReading(action), pair[1].lastReading(action))) {
                        return depth;
                    }
                    Model[] next = {pair[0].after(action), pair[1].after(action)};
                    if (seen.add(List.of(state(next[0]), state(next[1])))) {
                        nextLevel.add(next);
                    }
                }
            }
            level = nextLevel;
        }
        return NONE;
    }

    static boolean differ(Model first, Model second) {
        return fewestActions(first, second, (x, y) -> !Arrays.equals(x, y)) != NONE;
    }

    private static List<Object> state(Model model) {
        if (model instanceof Parts whole) {
            return List.of(
                    IntList.of(whole.held()),
                    whole.parts().stream().map(part -> state(part.model())).toList());
        }
        if (model instanceof ControlledGraph graph) {
            return List.of(graph.current(), IntList.of(graph.values()));
        }
        return List.of(
                model instanceof UpdateGraph graph
                        ? IntStream.range(0, graph.size())
                                .mapToObj(graph::value)
                                .toList()
                        : ((MealyMachine) model).current());
    }

    /** A controller of up to three states, each with up to three values. */
    public static ControlledGraph controller(Random random, int actions, int sensors) {
        int[] classes = draw(1 + random.nextInt(3), () -> random.nextInt(4));
        int[] targets = draw(classes.length * actions, () -> random.nextInt(classes.length));
        IntSupplier value = () -> random.nextInt(4) == 0 ? random.nextInt(VALUES) : 0;
        int[][] sources = new int[targets.length][];
        Arrays.setAll(
                sources,
                t -> draw(
                        sensors + classes[targets[t]],
                        () -> classes[t / actions] == 0 || random.nextInt(4) == 0
                                ? ControlledGraph.constant(value.getAsInt())
                                : random.nextInt(classes[t / actions])));
        return new ControlledGraph(actions, sensors, targets, classes, sources, 0, draw(classes[0], value));
    }

    /** Two parts with two actions each, which answer on one sensor or on one each. */
    public static Parts parts(Random random, int sensors) {
        List<Parts.Part> parts = IntStream.range(0, 2)
                .mapToObj(part -> new Parts.Part(
                        random.nextInt(3) == 0
                                ? controller(random, 2, 1)
                                : ofSize(1 + random.nextInt(3), random, 2, 1, 0),
                        IntList.of(2 * part, 2 * part + 1),
                        IntList.of(part % sensors)))
                .toList();
        List<Guard> guards = new ArrayList<>();
        for (int part = 0; part < 2; part++) {
            if (parts.get(part).model() instanceof MealyMachine own
                    && parts.get(1 - part).model() instanceof MealyMachine other) {
                int action = random.nextInt(2);
                IntList reading = IntList.of(random.nextInt(VALUES));
                if (Guard.showsNoMove(own, action, reading)) {
                    guards.add(new Guard(
                            new Guard.Place(part, random.nextInt(own.size())),
                            action,
                            reading,
                            Set.of(new Guard.Place(1 - part, random.nextInt(other.size()))),
                            1));
                }
            }
        }
        return new Parts(4, parts, new int[sensors]).withGuards(guards);
    }

    private static int[] draw(int count, IntSupplier supplier) {
        return IntStream.generate(supplier).limit(count).toArray();
    }
}
