package org.wander.learn.testing;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Counts which short paths have been tried, and so what another would add. A path tests each edge on it against the
 * chance that the edge really leads to a hidden look-alike of its target. A later reading might give that away, and so
 * might the actions that tell {@link TwinStates} apart.
 */
final class Coverage {
    /** The most edges that count as tested by a reading after them, and by a separator of twins. */
    private static final int REACH = 6;

    private static final int REACH_OF_SEPARATOR = 14;

    /** What a separator of full weight is worth, against the most telling reading. */
    private static final double WORTH_OF_SEPARATOR = 1.5;

    /** How fast suspicion fades with the tests that an edge has passed. */
    private static final double FADING = 0.3;

    /** What a path is worth the second time, when the past before it may differ. */
    private static final double SECOND_TRY = 0.1;

    private static final int MAX_TRIES = 100;
    private static final double[] WORTH_BY_TRIES = IntStream.rangeClosed(0, MAX_TRIES)
            .mapToDouble(count -> count == 0 ? 1 : SECOND_TRY / (count * count))
            .toArray();
    private static final int MAX_SLOTS = 1 << 23;
    private static final int SLOTS_PER_MOVE = 64;

    final Suspicion suspicion;
    final TwinStates twins;
    final double[] testsPassed;

    private final Atlas atlas;
    private final IntArrayList recent = new IntArrayList();

    /** Paths are counted by hash, and a few collisions do no harm. Those that differ only in the last action are neighbours. */
    private final byte[] tries;

    Coverage(Atlas atlas, long expectedMoves) {
        this.atlas = atlas;
        suspicion = new Suspicion(atlas);
        twins = new TwinStates(atlas);
        testsPassed = new double[atlas.edgeCount()];
        tries = new byte[(int) Math.min(MAX_SLOTS, HashCommon.nextPowerOfTwo(SLOTS_PER_MOVE * expectedMoves))];
    }

    void add(int edge) {
        value(recent, edge, true);
        recent.add(edge);
        if (recent.size() > REACH + TwinStates.LONGEST_SEPARATOR) {
            recent.removeInt(0);
        }
    }

    void interrupt() {
        recent.clear();
    }

    /** The edges that the robot has just taken. */
    IntArrayList recent() {
        return recent;
    }

    double doubt(int edge) {
        return suspicion.hides[edge] / (1 + FADING * testsPassed[edge]);
    }

    /** What the reading of each action would add, separators aside, after a path that ends in the state. */
    double[] values(IntArrayList path, int state) {
        double[] values = new double[atlas.actionCount];
        long sequel = 0;
        double weight = 1;
        for (int i = path.size() - 1; i >= Math.max(0, path.size() - REACH); i--) {
            int edge = path.getInt(i);
            long key = key(edge, sequel);
            double stake = weight * doubt(edge);
            for (int action = 0; action < values.length; action++) {
                values[action] += stake * WORTH_BY_TRIES[tries[slot(key, action)]];
            }
            weight *= suspicion.carries[edge];
            sequel = atlas.loops(edge) ? sequel : key;
        }
        Arrays.setAll(values, action -> values[action] * suspicion.reveals[atlas.edge(state, action)]);
        return values;
    }

    /** What the reading of the next edge would add to the testing of those on a path. */
    double value(IntArrayList path, int next) {
        return value(path, next, false);
    }

    private double value(IntArrayList path, int next, boolean taken) {
        double value = weigh(path, path.size(), 0, atlas.action(next), suspicion.reveals[next], taken);
        for (TwinStates.Separator separator : twins.endingWith(next)) {
            int start = path.size() + 1 - separator.edges().size();
            if (start > 0 && hasBegun(path, start, separator.edges())) {
                value += weigh(path, start, separator.key(), 0, WORTH_OF_SEPARATOR * separator.weight(), taken);
            }
        }
        return value;
    }

    private static boolean hasBegun(IntArrayList path, int start, IntList edges) {
        int i = path.size() - 1;
        while (i >= start && path.getInt(i) == edges.getInt(i - start)) {
            i--;
        }
        return i < start;
    }

    /**
     * What a test adds for the edges before the end. It is a separator if it has a key, and else one action. A separator
     * rules out only some twins, so it leaves an edge as suspect as before.
     */
    private double weigh(IntArrayList path, int end, long separator, int action, double worth, boolean taken) {
        long sequel = separator;
        double weight = worth;
        double value = 0;
        for (int i = end - 1; i >= Math.max(0, end - (separator == 0 ? REACH : REACH_OF_SEPARATOR)); i--) {
            int edge = path.getInt(i);
            long key = key(edge, sequel);
            int slot = slot(key, action);
            double gain = weight * WORTH_BY_TRIES[tries[slot]];
            if (taken) {
                testsPassed[edge] += separator == 0 ? gain : 0;
                tries[slot] = (byte) Math.min(MAX_TRIES, tries[slot] + 1);
            } else {
                value += gain * doubt(edge);
            }
            weight *= suspicion.carries[edge];
            // Loops are left out of the sequel, so one reading after a string of them tests them all.
            sequel = atlas.loops(edge) ? sequel : key;
        }
        return value;
    }

    private static long key(int edge, long sequel) {
        return HashCommon.mix(HashCommon.mix(sequel + 1) + edge);
    }

    private int slot(long key, int action) {
        return ((int) key + action) & (tries.length - 1);
    }
}
