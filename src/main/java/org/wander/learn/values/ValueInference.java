package org.wander.learn.values;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.wander.learn.Bits;
import org.wander.learn.PossibleStates;
import org.wander.learn.Trace;
import org.wander.learn.Work;
import org.wander.learn.values.ValueGraph.Edge;
import org.wander.model.ControlledGraph;
import org.wander.model.ValuePaths;

/**
 * Finds the sources of a {@link ValueGraph}'s edges. Each review goes over the whole trace: it reopens the edges that are
 * to blame for wrong predictions, and then settles the open ones on which the evidence is clear.
 */
final class ValueInference {
    /** A wrong edge refutes the true sources of others, so it pays to wait. */
    private static final double SURE = 0.99;

    private static final double SURE_OF_NEW_CLASS = 0.9;

    /** A favourite this far ahead of a new class is taken though others keep up, as they may be its duplicates. */
    private static final double ODDS_TO_BREAK_TIE = 2000;

    private static final int WITNESSES_FOR_NEW_CLASS = 3;

    /** Some candidates cannot be compared with anything until the graph has grown. */
    private static final int PATIENCE = 15;

    private static final int TICKS_TO_STALL = 300;

    /** At a stall, this share of the overdue edges get a new class, which may well be a duplicate. */
    private static final double VENTURED_SHARE = 0.2;

    /** A blamed edge gets its source back only after this many new witnesses. */
    private static final int PROBATION = 8;

    private static final int MOST_REVIEWS_AT_ONCE = 150;
    private static final int REVIEWS_PER_TWIN_SEARCH = 8;
    private static final int HITS_PER_CLASS = 4;
    private static final int HITS_PER_MISS = 10;

    private static final double TWIN_SPACING = 1.05;
    private static final int MOST_WITNESSES = 300;

    private static final int CELLS_PER_TICK = 2500;
    private static final int LEAST_TICKS_BETWEEN_REVIEWS = 5;

    private final ValueGraph graph;
    private final Trace trace;
    private final Trace signals;
    private final Work work;
    private final PossibleStates possible;
    private final ValueLineages lineages;
    private final ValueAudit audit;
    private final Int2IntOpenHashMap timesRead = new Int2IntOpenHashMap();
    private int valuesRead;
    private Map<Edge, SourceOdds> open = Map.of();
    private ControlledGraph model;
    private ValuePaths paths;
    private boolean isSound;
    private int changedAt;
    private int nextReview;
    private int nextTwinSearch;

    ValueInference(ValueGraph graph, Trace trace, Trace signals, Work work) {
        changedAt = trace.length();
        this.graph = graph;
        this.trace = trace;
        this.signals = signals;
        this.work = work;
        possible = new PossibleStates(graph.controller, signals, 0);
        lineages = new ValueLineages(graph, trace);
        audit = new ValueAudit(graph, lineages);
        model = graph.model(UNKNOWN, new int[0]);
        paths = new ValuePaths(model);
        catchUp();
    }

    void catchUp() {
        for (int tick = lineages.length(); tick < trace.length(); tick++) {
            int before = possible.only();
            possible.advance();
            boolean isKnown = before != UNKNOWN
                    && before == lineages.state()
                    && possible.explainedFrom() < tick
                    && !signals.breaksBefore(tick + 1);
            int transition = isKnown ? before * graph.actionCount + trace.action(tick) : UNKNOWN;
            if (isKnown) {
                count(tick, transition);
            }
            isSound &= lineages.add(transition, possible.only());
        }
        if (!isComplete() && (trace.length() >= nextReview || open.isEmpty())) {
            review();
            nextReview = trace.length() + LEAST_TICKS_BETWEEN_REVIEWS + lineages.cellCount() / CELLS_PER_TICK;
        }
    }

    /** Reviews until the trace so far has nothing more to give. */
    void develop(int mostSize) {
        for (int reviews = 1; reviews <= MOST_REVIEWS_AT_ONCE && !isSound && model.size() <= mostSize; reviews++) {
            nextTwinSearch = reviews % REVIEWS_PER_TWIN_SEARCH == 0 ? 0 : nextTwinSearch;
            review();
        }
        nextTwinSearch = 0;
        review();
    }

    /** The values that it predicts, less a price for its misses and its size. */
    long merit() {
        long merit = -(long) HITS_PER_CLASS * model.minimal().size();
        for (int reading = 0; reading < lineages.length() * graph.sensorCount; reading++) {
            int predicted = lineages.prediction(reading);
            merit += predicted == UNKNOWN ? 0 : predicted == lineages.valueRead(reading) ? 1 : -HITS_PER_MISS;
        }
        return merit;
    }

    /** The share of the values read that are not the one which their transition usually reads. */
    double variety() {
        long usual = 0;
        for (int t = 0; t < graph.transitionCount(); t++) {
            for (int sensor = 0; sensor < graph.sensorCount; sensor++) {
                Int2IntOpenHashMap counts = new Int2IntOpenHashMap();
                for (int tick : graph.readsValue(t, sensor) ? lineages.ticksOf(t) : IntList.of()) {
                    counts.addTo(trace.value(tick, sensor), 1);
                }
                usual += counts.values().intStream().max().orElse(0);
            }
        }
        return 1 - (double) usual / Math.max(1, valuesRead);
    }

    int cellCount() {
        return lineages.cellCount();
    }

    private void count(int tick, int transition) {

        for (int sensor = 0; sensor < graph.sensorCount; sensor++) {
            if (graph.readsValue(transition, sensor)) {
                timesRead.addTo(trace.value(tick, sensor), 1);
                valuesRead++;
            }
        }
    }

    /** Whether every edge that matters has a source, and all that they predicted came true. */
    boolean isComplete() {
        return isSound && open.isEmpty();
    }

    private void review() {
        if (trace.length() >= nextTwinSearch) {
            nextTwinSearch = (int) (TWIN_SPACING * trace.length());
            if (new TwinClasses(graph, lineages).merge()) {
                lineages.retrace();
                paths = new ValuePaths(graph.model(UNKNOWN, new int[0]));
            }
        }
        lineages.findWitnesses();
        SourceHabits habits = new SourceHabits(graph);
        List<Edge> culprits = audit.culprits(edges().filter(edge -> graph.source(edge) != UNKNOWN), habits);
        culprits.forEach(edge -> graph.set(edge, UNKNOWN));
        if (!culprits.isEmpty()) {
            lineages.retrace();
            lineages.findWitnesses();
        }
        open = weighOpenEdges(habits);
        boolean hasChanged = settle();
        // A refutation counts for nothing while some edge is known to be wrong.
        hasChanged |= culprits.isEmpty() && grow();
        model = graph.model(UNKNOWN, new int[0]);
        paths = new ValuePaths(model);
        if (hasChanged) {
            changedAt = trace.length();
            lineages.retrace();
            open.keySet().removeIf(edge -> graph.source(edge) != UNKNOWN);
        }
        isSound = culprits.isEmpty() && !hasChanged;
        work.add(4L * lineages.cellCount());
    }

    /** Those whose values can be read. */
    private Stream<Edge> edges() {
        return IntStream.range(0, graph.transitionCount())
                .boxed()
                .flatMap(t -> IntStream.range(0, graph.sources(t).length)
                        .filter(c -> c < graph.sensorCount ? graph.readsValue(t, c) : paths.isReadable(graph.to(t), c))
                        .mapToObj(c -> new Edge(t, c)));
    }

    private Map<Edge, SourceOdds> weighOpenEdges(SourceHabits habits) {
        Apartness apartness = new Apartness(graph, lineages).presumed();
        Map<Edge, SourceOdds> weighed = new LinkedHashMap<>();
        edges().filter(edge -> graph.source(edge) == UNKNOWN).forEach(edge -> {
            SourceOdds odds = new SourceOdds(habits.weights(edge, apartness));
            witnessed(edge, 0)
                    .limit(audit.blamedAt(edge).isPresent() ? Long.MAX_VALUE : MOST_WITNESSES)
                    .forEach(tick -> {
                        int value = lineages.valueRead(lineages.witness(tick, edge.testClass()));
                        odds.hear(
                                value,
                                Bits.of((timesRead.get(value) + 1.0) / (valuesRead + 2)),
                                c -> lineages.value(tick - 1, c));
                    });
            weighed.put(edge, odds);
        });
        return weighed;
    }

    /** The ticks since one at which the edge carried a value that was later read, the latest first. */
    private IntStream witnessed(Edge edge, int since) {
        IntArrayList ticks = lineages.ticksOf(edge.transition());
        return IntStream.range(0, ticks.size())
                .map(i -> ticks.getInt(ticks.size() - 1 - i))
                .takeWhile(tick -> tick >= since)
                .filter(tick -> lineages.witness(tick, edge.testClass()) != UNKNOWN);
    }

    private boolean settle() {
        boolean hasChanged = false;
        for (Map.Entry<Edge, SourceOdds> entry : open.entrySet()) {
            SourceOdds odds = entry.getValue();
            int favourite = odds.favourite();
            double best = odds.weight(favourite);
            boolean isClear = best > SURE * odds.total() || best > ODDS_TO_BREAK_TIE * odds.novelty();
            if (isClear && !(odds.hasMismatched(favourite) && isOnProbation(entry.getKey()))) {
                graph.set(entry.getKey(), favourite);
                hasChanged = true;
            }
        }
        return hasChanged;
    }

    private boolean isOnProbation(Edge edge) {
        return witnessed(edge, audit.blamedAt(edge).orElse(0)).limit(PROBATION).count() < PROBATION;
    }

    /** A state gets new classes by one transition at a time, since two transitions might find the same one. */
    private boolean grow() {
        boolean isStalled = trace.length() - changedAt > TICKS_TO_STALL;
        List<Map.Entry<Edge, SourceOdds>> wanting = open.entrySet().stream()
                .filter(entry -> needsNewClass(entry.getValue()) || (isStalled && isOverdue(entry.getValue())))
                .sorted(Comparator.comparingDouble(
                        entry -> -entry.getValue().novelty() / entry.getValue().total()))
                .toList();
        Map<Integer, Integer> growingBy = new HashMap<>();
        for (int i = 0;
                i < wanting.size()
                        && (i <= VENTURED_SHARE * wanting.size()
                                || needsNewClass(wanting.get(i).getValue()));
                i++) {
            Edge edge = wanting.get(i).getKey();
            if (growingBy.computeIfAbsent(graph.from(edge.transition()), _ -> edge.transition()) == edge.transition()) {
                graph.sprout(edge);
            }
        }
        return !wanting.isEmpty();
    }

    private static boolean needsNewClass(SourceOdds odds) {
        return odds.witnesses() >= WITNESSES_FOR_NEW_CLASS && odds.novelty() > SURE_OF_NEW_CLASS * odds.total();
    }

    private static boolean isOverdue(SourceOdds odds) {
        return odds.witnesses() >= PATIENCE && odds.weight(odds.favourite()) < odds.novelty();
    }

    Map<Edge, SourceOdds> openEdges() {
        return open;
    }

    ValuePaths paths() {
        return paths;
    }

    ControlledGraph model() {
        return model.in(lineages.state(), lineages.currentValues());
    }
}
