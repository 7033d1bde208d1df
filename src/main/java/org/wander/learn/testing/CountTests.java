package org.wander.learn.testing;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Lottery;
import org.wander.learn.testing.Checklist.Item;
import org.wander.learn.testing.Loops.Loop;
import org.wander.text.Words;

/** The tests for hidden counts: many times round each loop, and then an action that might show what was counted. */
final class CountTests {
    /** A longer loop gets the moves that one of this length does. */
    private static final int LONG_LOOP = 64;
    /** Every action is tried after every loop if that takes no more laps than this many loops would. */
    private static final int AFFORDABLE_PROBES = 200;

    /** An edge less likely than this to show a difference reads much the same in every state. */
    private static final double TELLING = 0.3;

    private final Atlas atlas;
    private final LoopChoice choice;
    private final Loops loops;
    private final Suspicion suspicion;
    private final IntList voidActions;
    private int laps;
    private int loopCount;
    private int sharingEdges;
    private boolean hasLongLoops;
    private boolean probesAll;

    CountTests(Atlas atlas, Folding folding, Suspicion suspicion, IntList voidActions) {
        this.atlas = atlas;
        loops = new Loops(atlas);
        choice = new LoopChoice(atlas, folding, loops);
        this.suspicion = suspicion;
        this.voidActions = voidActions;
    }

    List<Item> items(int[] states, Demands demands, UniformRandomProvider random) {
        int[] edges = Arrays.stream(states).flatMap(atlas::edgesOf).toArray();
        List<Loop> chosen = choice.choose(edges, demands.thoroughness(), random).stream()
                .filter(loop -> loop.word().intStream().noneMatch(atlas.costs::isDear))
                .toList();
        laps = demands.laps(LoopChoice.length(chosen));
        noteExtent(edges, chosen);
        long probeCost = chosen.stream()
                .mapToLong(loop -> (long) loop.word().size() * loop.word().size() * (atlas.actionCount - 1))
                .sum();
        double effort = demands.thoroughness().effort;
        // Where nearly every action changes the state, a count is carried along until some reading shows it.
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
                    .filter(edge -> !atlas.costs.isDear(atlas.action(edge)))
                    .filter(edge -> atlas.loops(edge) && suspicion.reveals[edge] > TELLING)
                    .forEach(edge -> word.add(atlas.action(edge)));
        }
        return new Loop(loop.state(), word);
    }

    /** Two actions that each seem to change nothing may be counted only in turn, as pressing and releasing are. */
    private void addPairs(int state, int pairLaps, List<Item> items) {
        int[] staying = atlas.edgesOf(state)
                .filter(atlas::loops)
                .map(atlas::action)
                .filter(action -> !atlas.costs.isDear(action))
                .toArray();
        for (int first = 0; first < staying.length; first++) {
            for (int second = 0; second < first; second++) {
                items.add(new Item(state, IntList.of(staying[first], staying[second]), pairLaps, IntList.of()));
            }
        }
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
                if (exit != edges[step]
                        && !atlas.costs.isDear(atlas.action(exit))
                        && (takesAll || suspicion.reveals[exit] > TELLING)) {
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
