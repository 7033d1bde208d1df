package org.wander.learn.diversity.inference;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.wander.model.UpdateGraph;

/**
 * An update graph under construction. The first classes are the sensors'. An <em>edge</em> is a class and an action;
 * it is <em>open</em> until it is given a source.
 */
public final class DraftGraph {
    private final int actionCount;
    private final int sensorCount;
    private final Marks marks;
    private int size;
    private int settledEdges;
    private int[] sources = new int[0];
    /** For a class and an action, how many classes copy from it. */
    private int[] copierCounts = new int[0];
    /** The exclusive or of those classes, which names the copier when there is only one. */
    private int[] copiers = new int[0];

    /** The graph of the sensors alone. */
    public DraftGraph(int actionCount, int sensorCount) {
        this(actionCount, sensorCount, sensorCount, new Marks());
    }

    private DraftGraph(int actionCount, int sensorCount, int classes, Marks marks) {
        this.actionCount = actionCount;
        this.sensorCount = sensorCount;
        this.marks = marks;
        while (size < classes) {
            addClass();
        }
    }

    public Marks marks() {
        return marks;
    }

    public int actionCount() {
        return actionCount;
    }

    public int sensorCount() {
        return sensorCount;
    }

    public int size() {
        return size;
    }

    public int edgeCount() {
        return size * actionCount;
    }

    public IntStream edges() {
        return IntStream.range(0, edgeCount());
    }

    int openEdgeCount() {
        return edgeCount() - settledEdges;
    }

    public int edge(int testClass, int action) {
        return testClass * actionCount + action;
    }

    public int classOf(int edge) {
        return edge / actionCount;
    }

    public int actionOf(int edge) {
        return edge % actionCount;
    }

    public int source(int edge) {
        return sources[edge];
    }

    public int source(int testClass, int action) {
        return sources[edge(testClass, action)];
    }

    public boolean isOpen(int edge) {
        return sources[edge] == UNKNOWN;
    }

    int copierCount(int source, int action) {
        return copierCounts[edge(source, action)];
    }

    /** The class that takes this one's value under the action; unknown unless there is exactly one. */
    int onlyCopier(int source, int action) {
        return copierCount(source, action) == 1 ? copiers[edge(source, action)] : UNKNOWN;
    }

    /** Whether the edge is the only way to its source. The source is then defined by it, so it cannot be wrong. */
    boolean defines(int edge) {
        int source = sources[edge];
        int ways = 0;
        for (int action = 0; source >= sensorCount && action < actionCount; action++) {
            ways += copierCount(source, action) - (source(source, action) == source ? 1 : 0);
        }
        return ways == 1 && source != classOf(edge);
    }

    /** Adds a class whose edges are all open. */
    int addClass() {
        int first = edgeCount();
        size++;
        if (edgeCount() > sources.length) {
            sources = Arrays.copyOf(sources, 2 * edgeCount());
            copierCounts = Arrays.copyOf(copierCounts, sources.length);
            copiers = Arrays.copyOf(copiers, sources.length);
        }
        Arrays.fill(sources, first, edgeCount(), UNKNOWN);
        return size - 1;
    }

    /** Gives the edge a source, or opens it if the source is unknown. */
    void set(int edge, int source) {
        count(edge, -1);
        sources[edge] = source;
        count(edge, 1);
    }

    /** Opens the edge for good, so that it loses its marks. */
    void reopen(int edge) {
        set(edge, UNKNOWN);
        marks.clear(edge);
    }

    DraftGraph copy() {
        return merged(testClass -> testClass);
    }

    /** A copy in which each class gives way to its stand-in, which takes the class's edges where its own are open. */
    DraftGraph merged(IntUnaryOperator standIn) {
        DraftGraph copy = emptyCopy(size);
        for (int edge = 0; edge < edgeCount(); edge++) {
            int inherited = edge(standIn.applyAsInt(classOf(edge)), actionOf(edge));
            if (!isOpen(edge)) {
                copy.set(edge, standIn.applyAsInt(sources[edge]));
                copy.marks.copyEdge(edge, marks, edge);
                if (copy.isOpen(inherited)) {
                    copy.set(inherited, copy.sources[edge]);
                }
            }
        }
        return copy;
    }

    /** A copy that takes the action to have a random effect, without the classes that only it led to. */
    public DraftGraph withRandom(int action) {
        DraftGraph copy = copy();
        copy.marks.markRandom(action);
        for (int testClass = 0; testClass < size; testClass++) {
            copy.reopen(edge(testClass, action));
        }
        return copy.trimmed();
    }

    /** A graph of the sensors alone, which knows only which actions are random. */
    DraftGraph blank() {
        return emptyCopy(sensorCount);
    }

    /** A copy with only the readable classes, renumbered. */
    DraftGraph trimmed() {
        int[] kept = Orbits.readableClasses(this);
        int[] numbers = new int[size];
        for (int i = 0; i < kept.length; i++) {
            numbers[kept[i]] = i;
        }
        DraftGraph copy = emptyCopy(kept.length);
        for (int edge = 0; edge < copy.edgeCount(); edge++) {
            int original = edge(kept[classOf(edge)], actionOf(edge));
            copy.set(edge, isOpen(original) ? UNKNOWN : numbers[sources[original]]);
            copy.marks.copyEdge(edge, marks, original);
        }
        return copy;
    }

    /** Whether every edge is settled, but for those of actions with random effects. */
    public boolean isComplete() {
        return openEdgeCount() == 0
                || (openEdgeCount() <= size * marks.randomActionCount()
                        && edges().allMatch(edge -> !isOpen(edge) || isRandom(edge)));
    }

    /** Whether the edge's action has a random effect. */
    public boolean isRandom(int edge) {
        return marks.isRandom(actionOf(edge));
    }

    /** About how many classes are neither sensors nor remembered. */
    int newClassCount() {
        return Math.max(0, size - Math.max(sensorCount, marks.rememberedCount() / actionCount));
    }

    /** A hash of the sources, to tell whether a graph has changed. */
    int fingerprint() {
        return IntArrayList.wrap(sources, edgeCount()).hashCode();
    }

    UpdateGraph withValues(int[] values) {
        return withSensors(sensorCount, values);
    }

    /** Numbers the classes so that two share a number if no actions can make them differ, from the given values. */
    int[] equivalents(int[] values) {
        // What a random action leaves unknown must not keep duplicates apart.
        DraftGraph known = copy();
        for (int edge = 0; edge < edgeCount(); edge++) {
            if (isOpen(edge) && isRandom(edge)) {
                known.set(edge, classOf(edge));
            }
        }
        UpdateGraph minimal = known.withSensors(size, values).minimal();
        return IntStream.range(0, size).map(minimal::sensorClass).toArray();
    }

    private DraftGraph emptyCopy(int classes) {
        return new DraftGraph(actionCount, sensorCount, classes, marks.withoutEdges());
    }

    private UpdateGraph withSensors(int count, int[] values) {
        int[][] byAction = new int[actionCount][size];
        for (int testClass = 0; testClass < size; testClass++) {
            for (int action = 0; action < actionCount; action++) {
                byAction[action][testClass] = source(testClass, action);
            }
        }
        return new UpdateGraph(byAction, IntStream.range(0, count).toArray(), values);
    }

    private void count(int edge, int change) {
        if (!isOpen(edge)) {
            int reverse = edge(sources[edge], actionOf(edge));
            settledEdges += change;
            copierCounts[reverse] += change;
            copiers[reverse] ^= classOf(edge);
        }
    }
}
