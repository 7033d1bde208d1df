package org.wander.learn.testing;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.apache.commons.rng.UniformRandomProvider;

/** Finds a machine's loops. A wrong model of a device that counts has a loop where the device has a chain. */
final class Loops {
    /** Actions that lead from the state back to it. */
    record Loop(int state, IntList word) {}

    private static final int SHORT = 8;
    private static final int CANDIDATES_PER_KEY = 20;

    private final Atlas atlas;
    private final BitSet resets = new BitSet();

    Loops(Atlas atlas) {
        this.atlas = atlas;
        for (int action : atlas.actions()) {
            resets.set(action, atlas.resets(action));
        }
    }

    /**
     * The shortest loop that begins with the edge, and ends in a state of the same place. An action that resets the
     * machine is likely to clear a count too, so a way round without one is preferred.
     */
    Optional<Loop> through(int edge, IntUnaryOperator placeOf, UniformRandomProvider random) {
        IntPredicate closes = state -> placeOf.applyAsInt(state) == placeOf.applyAsInt(atlas.source(edge));
        int end = closeWithoutReset(edge, closes, random);
        if (end == UNKNOWN) {
            end = atlas.nearest(atlas.target(edge), closes, random);
        }
        if (end == UNKNOWN) {
            return Optional.empty();
        }
        IntArrayList word = atlas.pathTo(end);
        word.add(0, atlas.action(edge));
        return Optional.of(new Loop(atlas.source(edge), word));
    }

    /**
     * Loops that pass every one of these edges, or another with the same key, the shortest first.
     *
     * @param edges of those with one key, the first few are tried
     */
    List<Loop> covering(int[] edges, EdgeKey keyOf, IntUnaryOperator placeOf, UniformRandomProvider random) {
        record Candidate(long key, Loop loop) {}
        List<Candidate> candidates = new ArrayList<>();
        Long2IntOpenHashMap tries = new Long2IntOpenHashMap();
        for (int edge : edges) {
            long key = keyOf.of(edge);
            if (tries.addTo(key, 1) < CANDIDATES_PER_KEY) {
                through(edge, placeOf, random).ifPresent(loop -> candidates.add(new Candidate(key, loop)));
            }
        }
        candidates.sort(
                Comparator.comparingInt(candidate -> candidate.loop().word().size()));
        LongSet covered = new LongOpenHashSet();
        List<Loop> loops = new ArrayList<>();
        for (Candidate candidate : candidates) {
            if (!covered.contains(candidate.key())) {
                loops.add(candidate.loop());
                Arrays.stream(edgesOf(candidate.loop())).mapToLong(keyOf::of).forEach(covered::add);
            }
        }
        return loops;
    }

    /** Whether only a reset leads out of the state. */
    boolean isSink(int state) {
        return atlas.edgesOf(state).allMatch(edge -> atlas.loops(edge) || resets.get(atlas.action(edge)));
    }

    /** Whether the edge is on a short loop with no action that resets the machine. */
    boolean isShortWithoutReset(int edge, UniformRandomProvider random) {
        int source = atlas.source(edge);
        return !resets.get(atlas.action(edge))
                && closeWithoutReset(edge, state -> state == source, random) != UNKNOWN
                && atlas.pathTo(source).size() < SHORT;
    }

    private int closeWithoutReset(int edge, IntPredicate closes, UniformRandomProvider random) {
        return atlas.nearest(atlas.target(edge), closes, step -> !resets.get(atlas.action(step)), random);
    }

    int[] edgesOf(Loop loop) {
        int[] edges = new int[loop.word().size()];
        for (int i = 0, state = loop.state(); i < edges.length; state = atlas.target(edges[i++])) {
            edges[i] = atlas.edge(state, loop.word().getInt(i));
        }
        return edges;
    }

    /** Edges with one key share a test. */
    interface EdgeKey {
        long of(int edge);
    }
}
