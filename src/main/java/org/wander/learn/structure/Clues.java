package org.wander.learn.structure;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntIterator;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.wander.learn.Trace;
import org.wander.learn.Work;
import org.wander.model.DisjointSets;
import org.wander.model.Interner;
import org.wander.model.Tables;

/** What the latest ticks suggest about a world's structure. A view of them counts if it describes them in clearly fewer bits. */
final class Clues {
    private static final int LEAST_TICKS = 20_000;
    private static final int TICKS_PER_ACTION = 1000;
    private static final double CLEAR_SHARE = 0.04;
    private static final double CLEAR_BITS = 30;

    /** Parts that only hold each other up depend on each other by less than this. */
    private static final double TANGLED_SHARE = 0.1;

    private static final double TANGLED_DEVIATIONS = 3;
    private static final int TANGLE_DEPTH = 3;

    /** A controller's signals must be this much easier to foretell from their past than from the action alone. */
    private static final double SHARE_LEFT_BY_CONTROLLER = 0.7;

    /** And the values must leave this much of all that is unexplained. */
    private static final double SHARE_OF_VALUES = 0.4;

    private static final int MOST_VALUES = 64;

    private final Trace trace;
    private final ContextModel contexts;
    private final IntList ticks;
    private final IntList actions;
    private final IntList sensors;

    /** From the latest of these ticks. */
    Clues(Trace trace, IntList all, Work work) {
        this.trace = trace;
        contexts = new ContextModel(trace, work);
        ticks = all.subList(
                Math.max(0, all.size() - Math.max(LEAST_TICKS, TICKS_PER_ACTION * trace.actionCount())), all.size());
        actions = Tables.upTo(trace.actionCount());
        sensors = Tables.upTo(trace.sensorCount());
    }

    private static boolean isClearlyLess(double bits, double other) {
        return bits < (1 - CLEAR_SHARE) * other - CLEAR_BITS;
    }

    /** One number for what some sensors read at a tick, with the given values as one. */
    private IntUnaryOperator view(IntList seen, BitSet merged) {
        Interner<IntList> numbers = new Interner<>();
        int[] ofReading = Tables.of(
                trace.distinctReadings(),
                reading -> numbers.id(IntArrayList.toList(seen.intStream()
                        .map(sensor -> trace.valueIn(reading, sensor))
                        .map(value -> merged.get(value) ? UNKNOWN : value))));
        return tick -> ofReading[trace.readingId(tick)];
    }

    private IntUnaryOperator view(IntList seen) {
        return view(seen, new BitSet());
    }

    /** The sensors that neither their own past nor that of them all helps to foretell. */
    IntList unpredictedSensors() {
        return IntArrayList.toList(sensors.intStream().filter(sensor -> {
            IntUnaryOperator own = view(IntList.of(sensor));
            double blind = contexts.bits(ticks, own, 0);
            return sensors.size() > 1
                    && blind > CLEAR_BITS
                    && !isClearlyLess(contexts.bits(ticks, own, ContextModel.DEPTH), blind)
                    && !isClearlyLess(contexts.bits(ticks, trace::readingId, own, tick -> true, 1), blind);
        }));
    }

    /** One share, if no split shows. */
    List<Share> split(boolean areMovesRandom) {
        List<IntList> groups =
                apart(sensors, new Clustering(group -> contexts.bits(ticks, view(group), ContextModel.DEPTH)), 1);
        return groups.size() > 1
                ? groups.stream().map(group -> new Share(actions, group)).toList()
                : byActions(areMovesRandom);
    }

    /** An action alone may be one whose effect is rarely seen, so it joins some other. */
    private List<Share> byActions(boolean areMovesRandom) {
        List<IntList> ticksOf =
                actions.intStream().<IntList>mapToObj(_ -> new IntArrayList()).toList();
        ticks.forEach(tick -> ticksOf.get(trace.action(tick)).add(tick));
        Function<IntList, IntList> heard = group -> IntArrayList.toList(group.intStream()
                .flatMap(action -> ticksOf.get(action).intStream())
                .sorted());
        List<IntList> groups = apart(
                actions,
                new Clustering(group -> contexts.bits(heard.apply(group), trace::readingId, ContextModel.DEPTH)),
                2);
        // A learner's own choices tie all its moves together.
        return (areMovesRandom ? untangled(groups, heard) : groups)
                .stream().map(group -> new Share(group, sensors)).toList();
    }

    /**
     * Joins the groups that depend on each other, though too few ticks have passed for a join to pay. Their ticks then
     * take fewer bits as they came than with one group's shifted in time.
     */
    private List<IntList> untangled(List<IntList> groups, Function<IntList, IntList> heard) {
        DisjointSets joined = new DisjointSets(groups.size());
        for (int i = 0; i < groups.size(); i++) {
            for (int j = 0; j < i; j++) {
                IntList shifted = groups.get(j);
                IntList both = heard.apply(Clustering.union(groups.get(i), shifted));
                double asTheyCame = contexts.bits(both, trace::readingId, TANGLE_DEPTH);
                int middle = both.size() / 2;
                IntList others = IntArrayList.toList(IntStream.range(0, both.size())
                        .map(k -> both.getInt((k + middle) % both.size()))
                        .filter(tick -> shifted.contains(trace.action(tick))));
                IntIterator next = others.iterator();
                both.replaceAll(tick -> shifted.contains(trace.action(tick)) ? next.nextInt() : tick);
                double unrelated = contexts.bits(both, trace::readingId, TANGLE_DEPTH);
                if (unrelated - asTheyCame
                        > Math.max(TANGLED_SHARE * unrelated, TANGLED_DEVIATIONS * Math.sqrt(unrelated))) {
                    joined.union(i, j);
                }
            }
        }
        Map<Integer, IntList> unions = new LinkedHashMap<>();
        IntStream.range(0, groups.size()).forEach(i -> unions.merge(joined.find(i), groups.get(i), Clustering::union));
        return List.copyOf(unions.values());
    }

    /** The number of shares whose actions foretell each other. Among many actions, chance alone makes groups that gain a little. */
    long tellingShares(List<Share> split) {
        Map<Integer, IntList> ticksOf = new HashMap<>();
        ticks.forEach(tick -> ticksOf.computeIfAbsent(trace.action(tick), _ -> new IntArrayList())
                .add(tick));
        return split.stream()
                .filter(share -> {
                    List<IntList> own = share.actions()
                            .intStream()
                            .mapToObj(action -> ticksOf.getOrDefault(action, IntList.of()))
                            .toList();
                    IntUnaryOperator seen = view(share.sensors());
                    double apart = own.stream()
                            .mapToDouble(each -> contexts.bits(each, seen, ContextModel.DEPTH))
                            .sum();
                    return contexts.bits(own.stream().reduce(IntList.of(), Clustering::union), seen, ContextModel.DEPTH)
                            < (1 - TANGLED_SHARE) * apart;
                })
                .count();
    }

    private static List<IntList> apart(IntList items, Clustering clustering, int smallest) {
        List<IntList> groups = clustering.groups(items, smallest);

        return isClearlyLess(clustering.bits(groups), clustering.bits(items)) ? groups : List.of(items);
    }

    /** The split of a world whose sensors keep their values. Sensors go together if an action changes both. An action that changes none is heard by every part. */
    List<Share> panel() {
        DisjointSets together = new DisjointSets(sensors.size() + actions.size());
        BitSet telling = new BitSet();
        for (int tick : ticks) {
            for (int sensor = 0; sensor < sensors.size() && !trace.breaksBefore(tick); sensor++) {
                if (trace.value(tick, sensor) != trace.value(tick - 1, sensor)) {
                    together.union(sensor, sensors.size() + trace.action(tick));
                    telling.set(trace.action(tick));
                }
            }
        }
        List<Share> shares = sensors.intStream()
                .map(together::find)
                .distinct()
                .mapToObj(head -> new Share(
                        IntArrayList.toList(actions.intStream()
                                .filter(action ->
                                        !telling.get(action) || together.find(sensors.size() + action) == head)),
                        IntArrayList.toList(sensors.intStream().filter(sensor -> together.find(sensor) == head))))
                .toList();
        boolean doAllChange =
                shares.stream().allMatch(share -> share.actions().intStream().anyMatch(telling::get));
        return doAllChange ? shares : List.of(new Share(actions, sensors));
    }

    /** The values that seem to be a controller's signals, if any do: all the others are best seen as one in foretelling them. */
    BitSet signals() {
        BitSet read = ticks.intStream()
                .flatMap(tick -> IntStream.of(trace.reading(tick)))
                .collect(BitSet::new, BitSet::set, BitSet::or);
        BitSet moved = read;
        double best = Double.POSITIVE_INFINITY;
        for (boolean hasGained = read.cardinality() <= MOST_VALUES; hasGained && moved.cardinality() > 2; ) {
            BitSet before = moved;
            // A rare value is as easy to foretell either way, and must not be taken for a signal.
            double least = (1 - CLEAR_SHARE) * best - CLEAR_BITS;
            for (int value : before.stream().toArray()) {
                BitSet fewer = (BitSet) before.clone();
                fewer.clear(value);
                double bits = bitsWith(fewer);
                if (bits < least) {
                    least = bits;
                    best = bits;
                    moved = fewer;
                }
            }
            hasGained = !moved.equals(before);
        }
        IntUnaryOperator signals = view(sensors, moved);
        IntList telling = withVaryingReadings(signals);
        double ofSignals = Math.min(
                contexts.bits(ticks, signals, ContextModel.DEPTH), contexts.bits(telling, signals, ContextModel.DEPTH));
        boolean isLikely = best < Double.POSITIVE_INFINITY
                && !telling.isEmpty()
                && ofSignals < SHARE_LEFT_BY_CONTROLLER * contexts.bits(ticks, signals, 0) - CLEAR_BITS
                && best - ofSignals > SHARE_OF_VALUES * best;
        BitSet found = (BitSet) read.clone();
        found.andNot(moved);
        return isLikely ? found : new BitSet();
    }

    /** The ticks of the actions that do not always read the same. The others may be so many that they hide these. */
    private IntList withVaryingReadings(IntUnaryOperator view) {
        int[] last = Tables.unknown(actions.size());
        BitSet varying = new BitSet();
        for (int tick : ticks) {
            int action = trace.action(tick);
            varying.set(
                    action, varying.get(action) || (last[action] != UNKNOWN && last[action] != view.applyAsInt(tick)));
            last[action] = view.applyAsInt(tick);
        }
        return IntArrayList.toList(ticks.intStream().filter(tick -> varying.get(trace.action(tick))));
    }

    /** The bits that a reading of the moved values takes, however well its recent past is known. */
    double bitsPerValue(BitSet signals) {
        IntPredicate readsValue = tick -> !IntStream.of(trace.reading(tick)).allMatch(signals::get);
        return contexts.bits(ticks, trace::readingId, trace::readingId, readsValue, ContextModel.DEPTH)
                / (double) Math.max(1, ticks.intStream().filter(readsValue).count());
    }

    private double bitsWith(BitSet moved) {
        IntUnaryOperator signals = view(sensors, moved);
        IntPredicate readsValue = tick -> IntStream.of(trace.reading(tick)).anyMatch(moved::get);
        return contexts.bits(ticks, signals, ContextModel.DEPTH)
                + contexts.bits(ticks, trace::readingId, trace::readingId, readsValue, ContextModel.DEPTH);
    }
}
