package org.wander.model;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Pairs the states or classes of a model with those of the truth, one to one, by following both from a common root. An edge
 * is right if its two ends are paired with those of the true edge, and it reads the same.
 */
public final class Correspondence {
    private static final int ANCHORS = 3;
    private static final int MOST_TIES = 16;
    private static final int WALKS = 4;
    private static final int WALK_LENGTH = 24;

    private final Sides sides;
    private final Int2IntMap partners = new Int2IntOpenHashMap();

    /** A node of the model and one of the truth. */
    private record Pair(int own, int real) {}

    /** What pairing needs from two models of one kind. */
    private interface Sides {
        int actionCount();

        Pair follow(Pair pair, int action);

        boolean readsAlike(Pair pair, int action);

        /** Whether nothing that can be seen at a glance tells them apart. */
        boolean lookAlike(Pair pair);
    }

    /** Pairs that look alike go first, so that a wrong edge seldom takes a node from its true partner. */
    private Correspondence(Sides sides, List<Pair> roots) {
        this.sides = sides;
        partners.defaultReturnValue(UNKNOWN);
        IntSet taken = new IntOpenHashSet();
        Queue<Pair> likely = new ArrayDeque<>(roots);
        Queue<Pair> doubtful = new ArrayDeque<>();
        while (!likely.isEmpty() || !doubtful.isEmpty()) {
            Pair pair = (likely.isEmpty() ? doubtful : likely).remove();
            if (partners.containsKey(pair.own()) || !taken.add(pair.real())) {
                continue;
            }
            partners.put(pair.own(), pair.real());
            for (int action = 0; action < sides.actionCount(); action++) {
                Pair next = sides.follow(pair, action);
                if (next.own() != UNKNOWN && next.real() != UNKNOWN && !partners.containsKey(next.own())) {
                    (sides.lookAlike(next) ? likely : doubtful).add(next);
                }
            }
        }
    }

    /** From the sensors' classes. The truth must be minimal. */
    public static Correspondence of(UpdateGraph model, UpdateGraph truth) {
        return new Correspondence(
                new Graphs(model, truth),
                IntStream.range(0, model.sensorCount())
                        .mapToObj(sensor -> new Pair(model.sensorClass(sensor), truth.sensorClass(sensor)))
                        .toList());
    }

    /** The best from a few roots. It ignores the current states, as a robot that is lost still has its map. The truth must be minimal. */
    public static Correspondence of(MealyMachine model, MealyMachine truth) {
        Machines sides = new Machines(model, truth);
        return IntStream.range(0, ANCHORS)
                .map(anchor -> anchor * model.size() / ANCHORS)
                .distinct()
                .boxed()
                .flatMap(sides::likeliestPairsOf)
                .map(root -> new Correspondence(sides, List.of(root)))
                .max(Comparator.comparingLong(Correspondence::rightEdges))
                .orElseThrow();
    }

    public long rightEdges() {
        return knownEdges().filter(this::isRight).count();
    }

    /** The model's known edges that are not right, each as its node times the number of actions, plus its action. */
    public IntList wrongEdges() {
        return IntArrayList.toList(knownEdges().filter(edge -> !isRight(edge)).sorted());
    }

    private IntStream knownEdges() {
        int actions = sides.actionCount();
        return partners.keySet()
                .intStream()
                .flatMap(node -> IntStream.range(node * actions, (node + 1) * actions))
                .filter(edge -> endOf(edge).own() != UNKNOWN && endOf(edge).real() != UNKNOWN);
    }

    private Pair startOf(int edge) {
        return new Pair(edge / sides.actionCount(), partners.get(edge / sides.actionCount()));
    }

    private Pair endOf(int edge) {
        return sides.follow(startOf(edge), edge % sides.actionCount());
    }

    private boolean isRight(int edge) {
        Pair end = endOf(edge);
        return partners.get(end.own()) == end.real() && sides.readsAlike(startOf(edge), edge % sides.actionCount());
    }

    private record Graphs(UpdateGraph model, UpdateGraph truth) implements Sides {
        @Override
        public int actionCount() {
            return model.actionCount();
        }

        @Override
        public Pair follow(Pair pair, int action) {
            return new Pair(model.source(pair.own(), action), truth.source(pair.real(), action));
        }

        @Override
        public boolean readsAlike(Pair pair, int action) {
            return true;
        }

        @Override
        public boolean lookAlike(Pair pair) {
            return model.value(pair.own()) == truth.value(pair.real());
        }
    }

    private record Machines(MealyMachine model, MealyMachine truth) implements Sides {
        @Override
        public int actionCount() {
            return model.actionCount();
        }

        @Override
        public Pair follow(Pair pair, int action) {
            return new Pair(model.next(pair.own(), action), truth.next(pair.real(), action));
        }

        @Override
        public boolean readsAlike(Pair pair, int action) {
            for (int sensor = 0; sensor < model.sensorCount(); sensor++) {
                if (model.output(pair.own(), action, sensor) != truth.output(pair.real(), action, sensor)) {
                    return false;
                }
            }
            return true;
        }

        @Override
        public boolean lookAlike(Pair pair) {
            for (int action = 0; action < actionCount(); action++) {
                if (model.output(pair.own(), action, 0) != UNKNOWN && !readsAlike(pair, action)) {
                    return false;
                }
            }
            return true;
        }

        Stream<Pair> likeliestPairsOf(int state) {
            int[] agreements = Tables.of(truth.size(), real -> agreement(new Pair(state, real)));
            int best = IntStream.of(agreements).max().orElseThrow();
            return IntStream.range(0, truth.size())
                    .filter(real -> agreements[real] == best)
                    .limit(MOST_TIES)
                    .mapToObj(real -> new Pair(state, real));
        }

        /** How far some fixed walks go before the two differ. */
        private int agreement(Pair start) {
            int steps = 0;
            for (int walk = 0; walk < WALKS && lookAlike(start); walk++) {
                Pair at = start;
                for (int step = 0;
                        step < WALK_LENGTH && at.own() != UNKNOWN && at.real() != UNKNOWN && lookAlike(at);
                        step++, steps++) {
                    at = follow(
                            at, Math.floorMod(HashCommon.murmurHash3(1 + walk * WALK_LENGTH + step), actionCount()));
                }
            }
            return steps;
        }
    }
}
