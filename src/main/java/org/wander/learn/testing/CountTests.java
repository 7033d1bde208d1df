package org.wander.learn.testing;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.testing.Checklist.Item;
import org.wander.learn.testing.Loops.Loop;
import org.wander.text.Words;

/** The tests for hidden counts: many times round each loop, and then an action that might show what was counted. */
final class CountTests {
    /** In a larger machine, the transitions that change state share a test with those that read alike. */
    private static final int MAX_STATES_TESTED_SINGLY = 64;
    /** A longer loop gets the moves that one of this length does. */
    private static final int LONG_LOOP = 64;
    /** Every action is tried after every loop if that takes no more laps than this many loops would. */
    private static final int AFFORDABLE_PROBES = 200;

    /** Loops through a reset share a test with those that read alike, if all loops together have more actions than this. */
    private static final int AFFORDABLE_LENGTH = 64;

    /** An edge less likely than this to show a difference reads much the same in every state. */
    private static final double TELLING = 0.3;

    private final Atlas atlas;
    private final Folding folding;
    private final Loops loops;
    private final Suspicion suspicion;
    private final IntList voidActions;
    private int mostNeighbours;
    private int laps;
    private int loopCount;
    private int sharingEdges;
    private boolean hasLongLoops;
    private boolean probesAll;

    CountTests(Atlas atlas, Folding folding, Loops loops, Suspicion suspicion, IntList voidActions) {
        this.atlas = atlas;
        this.folding = folding;
        this.loops = loops;
        this.suspicion = suspicion;
        this.voidActions = voidActions;
    }

    List<Item> items(int[] states, Demands demands, UniformRandomProvider random) {
        int[] edges = Arrays.stream(states).flatMap(atlas::edgesOf).toArray();
        List<Loop> chosen = choose(edges, demands.thoroughness(), random);
        laps = demands.laps(length(chosen));
        noteExtent(edges, chosen);
        long probeCost = chosen.stream()
                .mapToLong(loop -> (long) loop.word().size() * loop.word().size() * (atlas.actionCount - 1))
                .sum();
        // Where nearly every action changes the state, a count is carried along until some reading shows it.
        double effort = demands.thoroughness().effort;
        probesAll = atlas.edgesAreAlike && probeCost <= AFFORDABLE_PROBES * effort * effort;
        List<Item> items = new ArrayList<>();
        for (Loop loop : chosen) {
            int first = atlas.edge(loop.state(), 0);
            int probe = Lottery.draw(atlas.actionCount, action -> suspicion.reveals[first + action], random);
            items.add(item(loop, laps, IntList.of(probe)));
            if (probesAll || isIdle(loop)) {
                waysOff(loop, probesAll).forEach(way -> items.add(item(loop, demands.count() + 1, way)));
            }
        }
        if (probesAll) {
            chosen.stream()
                    .filter(loop -> loop.word().size() > 1)
                    .forEach(loop -> items.add(item(watched(loop), demands.count() + 1, IntList.of())));
            Arrays.stream(states).forEach(state -> addPairs(state, demands.count() + 1, items));
        }
        return items;
    }

    /** The loop with a look at each state on the way, since the next lap may undo what one count has done. */
    private Loop watched(Loop loop) {
        IntList word = new IntArrayList();
        for (int step : loops.edgesOf(loop)) {
            word.add(atlas.action(step));
            atlas.edgesOf(atlas.target(step))
                    .filter(edge -> atlas.loops(edge) && suspicion.reveals[edge] > TELLING)
                    .forEach(edge -> word.add(atlas.action(edge)));
        }
        return new Loop(loop.state(), word);
    }

    /** Two actions that each seem to change nothing may be counted only in turn, as pressing and releasing are. */
    private void addPairs(int state, int pairLaps, List<Item> items) {
        int[] staying =
                atlas.edgesOf(state).filter(atlas::loops).map(atlas::action).toArray();
        for (int first = 0; first < staying.length; first++) {
            for (int second = 0; second < first; second++) {
                items.add(new Item(state, IntList.of(staying[first], staying[second]), pairLaps, IntList.of()));
            }
        }
    }

    private List<Loop> choose(int[] edges, Thoroughness thoroughness, UniformRandomProvider random) {
        if (folding.repeats()) {
            mostNeighbours = IntStream.range(0, atlas.size)
                    .map(state -> folding.neighbours().apply(state).size())
                    .max()
                    .orElseThrow();
            List<Loop> chosen = loops.covering(edges, this::controlKey, folding.control(), random);
            chosen.addAll(loops.covering(exitsAtThresholds(edges), atlas::symbol, state -> state, random));
            return chosen;
        }
        boolean isLarge = atlas.size > MAX_STATES_TESTED_SINGLY;
        if (thoroughness == Thoroughness.DEEP || (thoroughness == Thoroughness.NORMAL && !isLarge)) {
            List<Loop> all = loops.covering(edges, edge -> edge, state -> state, random);
            if (thoroughness == Thoroughness.DEEP || length(all) <= AFFORDABLE_LENGTH) {
                return all;
            }
        }
        boolean sharesExits = isLarge || thoroughness == Thoroughness.LIGHT;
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

    private static long length(List<Loop> chosen) {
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

    private void noteExtent(int[] edges, List<Loop> chosen) {
        BitSet passed = new BitSet();
        chosen.forEach(loop -> Arrays.stream(loops.edgesOf(loop)).forEach(passed::set));
        loopCount = chosen.size();
        sharingEdges = edges.length - passed.cardinality();
        hasLongLoops = chosen.stream().anyMatch(loop -> loop.word().size() > LONG_LOOP);
    }

    /** The one action that seems to do nothing may be counting silently, as waiting does until a session expires. */
    private boolean isIdle(Loop loop) {
        return loop.word().size() == 1 && voidActions.equals(loop.word());
    }

    /** Each way to leave the loop, since the action that would show a count may be the only one that keeps it. */
    private List<IntList> waysOff(Loop loop, boolean takesAll) {
        List<IntList> ways = new ArrayList<>();
        int[] edges = loops.edgesOf(loop);
        for (int step = 0; step < edges.length; step++) {
            for (int exit : atlas.edgesOf(atlas.source(edges[step])).toArray()) {
                if (exit != edges[step] && (takesAll || suspicion.reveals[exit] > TELLING)) {
                    IntList way = new IntArrayList(loop.word().subList(0, step));
                    way.add(atlas.action(exit));
                    ways.add(way);
                }
            }
        }
        return ways;
    }

    private static Item item(Loop loop, int laps, IntList ending) {
        int length = loop.word().size();
        return new Item(loop.state(), loop.word(), Math.max(2, laps * LONG_LOOP / Math.max(LONG_LOOP, length)), ending);
    }

    String ruledOut() {
        return "a count of up to " + Words.number(laps - 1L) + " on "
                + (sharingEdges == 0 ? "a loop through every transition" : Words.count(loopCount, "loop"));
    }

    List<String> leftOpen() {
        List<String> clauses = new ArrayList<>(List.of("a higher count"));
        if (sharingEdges > 0) {
            clauses.add("a count on just one of the " + Words.count(sharingEdges, "transition") + " off those loops");
        }
        if (hasLongLoops) {
            clauses.add("a count of laps of over " + LONG_LOOP + " actions");
        }
        if (!probesAll) {
            clauses.add("a count that only one way out of its loop would show");
        }
        return clauses;
    }
}
