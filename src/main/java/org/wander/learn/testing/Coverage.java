package org.wander.learn.testing;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Counts which short paths have been tried, and so what another would add. A path tests each edge on it against the
 * chance that the edge really leads to a hidden look-alike of its target, which a later reading might give away.
 */
final class Coverage {
    /** The most edges before a reading that it counts as a test of. */
    private static final int REACH = 6;
    /** How fast suspicion fades with the tests that an edge has passed. */
    private static final double FADING = 0.3;
    /** What a path is worth the second time, when the past before it may differ. */
    private static final double SECOND_TRY = 0.1;

    private static final int MAX_TRIES = 100;
    private static final int MAX_SLOTS = 1 << 23;
    private static final int SLOTS_PER_MOVE = 64;

    final Suspicion suspicion;
    final double[] testsPassed;

    private final Atlas atlas;
    private final IntArrayList recent = new IntArrayList();
    /** Paths are counted by hash, and a few collisions do no harm. */
    private final byte[] tries;

    Coverage(Atlas atlas, long expectedMoves) {
        this.atlas = atlas;
        suspicion = new Suspicion(atlas);
        testsPassed = new double[atlas.edgeCount()];
        tries = new byte[(int) Math.min(MAX_SLOTS, HashCommon.nextPowerOfTwo(SLOTS_PER_MOVE * expectedMoves))];
    }

    void add(int edge) {
        value(recent, edge, true);
        recent.add(edge);
        if (recent.size() > REACH) {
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

    /** What the reading of the next edge would add to the testing of those on a path. */
    double value(IntArrayList path, int next) {
        return value(path, next, false);
    }

    private double value(IntArrayList path, int next, boolean taken) {
        long sequel = atlas.action(next);
        double weight = suspicion.reveals[next];
        double value = 0;
        for (int i = path.size() - 1; i >= Math.max(0, path.size() - REACH); i--) {
            int edge = path.getInt(i);
            long key = HashCommon.mix(HashCommon.mix(sequel + 1) + edge);
            int slot = (int) key & (tries.length - 1);
            double gain = tries[slot] == 0 ? weight : weight * SECOND_TRY / (tries[slot] * tries[slot]);
            value += gain * doubt(edge);
            if (taken) {
                testsPassed[edge] += gain;
                tries[slot] = (byte) Math.min(MAX_TRIES, tries[slot] + 1);
            }
            weight *= suspicion.carries[edge];
            // Loops are left out of the sequel, so one reading after a string of them tests them all.
            sequel = atlas.loops(edge) ? sequel : key;
        }
        return value;
    }
}
