package org.wander.learn.testing;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.testing.Loops.Loop;

/** Chooses the loops that are tested for counts, and which of them may stand for others. */
final class LoopChoice {
    /** In a larger machine, the transitions that change state share a test with those that read alike. */
    private static final int MAX_STATES_TESTED_SINGLY = 64;
    /** Loops through a reset share a test with those that read alike, if all loops together have more actions than this. */
    private static final int AFFORDABLE_LENGTH = 48;
    /** Where edges are unlike one another nearly all change state, and a count on just one is least likely. */
    private static final int AFFORDABLE_LENGTH_IF_UNLIKE = 180;

    private final Atlas atlas;
    private final Folding folding;
    private final Loops loops;
    private int mostNeighbours;

    LoopChoice(Atlas atlas, Folding folding, Loops loops) {
        this.atlas = atlas;
        this.folding = folding;
        this.loops = loops;
    }

    List<Loop> choose(int[] edges, Thoroughness thoroughness, UniformRandomProvider random) {
        if (folding.repeats()) {
            mostNeighbours = IntStream.range(0, atlas.size)
                    .map(state -> folding.neighbours().apply(state).size())
                    .max()
                    .orElseThrow();
            List<Loop> chosen = loops.covering(edges, this::controlKey, folding.control(), random);
            chosen.addAll(loops.covering(exitsAtThresholds(edges), atlas::symbol, state -> state, random));
            return chosen;
        }
        boolean isLarge = thoroughness == Thoroughness.LIGHT || atlas.size > MAX_STATES_TESTED_SINGLY;
        List<Loop> all = (isLarge && thoroughness != Thoroughness.DEEP)
                ? List.of()
                : loops.covering(edges, edge -> edge, state -> state, random);
        if (thoroughness == Thoroughness.DEEP || (!isLarge && length(all) <= AFFORDABLE_LENGTH)) {
            return all;
        }
        boolean sharesExits = isLarge || (!atlas.edgesAreAlike && length(all) > AFFORDABLE_LENGTH_IF_UNLIKE);
        return loops.covering(edges, edge -> sharedKey(edge, sharesExits, random), state -> state, random);
    }

    /** An edge has a test of its own unless its loop is long or needs a reset, either of which seldom hides a count. */
    private long sharedKey(int edge, boolean sharesExits, UniformRandomProvider random) {
        if (atlas.loops(edge) || (!sharesExits && loops.isShortWithoutReset(edge, random))) {
            return ~edge;
        }
        // Many messages out of turn tend to end a session with one reading.
        boolean endsSession = !sharesExits && loops.isSink(atlas.target(edge));
        return endsSession
                ? atlas.symbolCount() + (long) atlas.reading(edge) * atlas.size + atlas.target(edge)
                : atlas.symbol(edge);
    }

    static long length(List<Loop> chosen) {
        return chosen.stream().mapToLong(loop -> loop.word().size()).sum();
    }

    /** The ways on from a state that reads otherwise than at the lowest count. Their loops count how often it is reached. */
    private int[] exitsAtThresholds(int[] edges) {
        Int2IntMap lowest = new Int2IntOpenHashMap();
        IntStream.range(0, atlas.size)
                .forEach(state -> lowest.putIfAbsent(folding.control().applyAsInt(state), state));
        return Arrays.stream(edges)
                .filter(edge -> !atlas.loops(edge))
                .filter(edge -> {
                    int usual = lowest.get(folding.control().applyAsInt(atlas.source(edge)));
                    return atlas.edgesOf(atlas.source(edge))
                            .anyMatch(own -> atlas.symbol(own) != atlas.symbol(atlas.edge(usual, atlas.action(own))));
                })
                .toArray();
    }

    /** Whether some count can go no higher or no lower, or is not kept here at all. */
    private boolean isAtEnd(int state) {
        return folding.neighbours().apply(state).size() < mostNeighbours;
    }

    /** A count that the model takes to have stopped may not have, so the loops there are each tested. */
    private long controlKey(int edge) {
        if (atlas.loops(edge) && isAtEnd(atlas.source(edge))) {
            return ~((long) folding.kind().applyAsInt(atlas.source(edge)) * atlas.actionCount + atlas.action(edge));
        }
        return (long) folding.control().applyAsInt(atlas.source(edge)) * atlas.symbolCount() + atlas.symbol(edge);
    }
}
