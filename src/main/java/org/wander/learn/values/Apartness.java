package org.wander.learn.values;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import java.util.stream.Stream;

/** Which classes of each state are known to differ. Any others may be twins. */
final class Apartness {
    private final ValueGraph graph;

    /** By state and class, the classes that are apart from it. */
    private final BitSet[][] others;

    private record Pair(int state, int first, int second) {}

    /** From the values that they have held at once. */
    Apartness(ValueGraph graph, ValueLineages lineages) {
        this.graph = graph;
        others = new BitSet[graph.controller.size()][];
        Arrays.setAll(
                others,
                state -> Stream.generate(BitSet::new)
                        .limit(graph.classCount(state))
                        .toArray(BitSet[]::new));
        List<BitSet> holdersOfOthers = new ArrayList<>();
        BitSet known = new BitSet();
        BitSet held = new BitSet();
        int[] values =
                new int[Arrays.stream(others).mapToInt(row -> row.length).max().orElseThrow()];
        for (int tick = 0; tick < lineages.length(); tick++) {
            int state = lineages.stateAfter(tick);
            known.clear();
            held.clear();
            for (int c = 0; c < graph.classCount(state); c++) {
                values[c] = lineages.value(tick, c);
                if (values[c] != UNKNOWN) {
                    known.set(c);
                    held.set(values[c]);
                }
            }
            while (holdersOfOthers.size() < held.length()) {
                holdersOfOthers.add(new BitSet());
            }
            for (int value = held.nextSetBit(0); value >= 0; value = held.nextSetBit(value + 1)) {
                holdersOfOthers.get(value).clear();
                holdersOfOthers.get(value).or(known);
            }
            for (int c = known.nextSetBit(0); c >= 0; c = known.nextSetBit(c + 1)) {
                holdersOfOthers.get(values[c]).clear(c);
            }
            for (int c = known.nextSetBit(0); c >= 0; c = known.nextSetBit(c + 1)) {
                others[state][c].or(holdersOfOthers.get(values[c]));
            }
        }
    }

    /** Takes the sources of classes that are apart to be apart too, as actions seldom copy one value into two. */
    Apartness presumed() {
        Queue<Pair> pending = new ArrayDeque<>();
        for (int state = 0; state < others.length; state++) {
            for (int c = 0; c < others[state].length; c++) {
                for (int other : others[state][c].get(0, c).stream().toArray()) {
                    pending.add(new Pair(state, c, other));
                }
            }
        }
        while (!pending.isEmpty()) {
            Pair pair = pending.remove();
            for (int t : Math.min(pair.first(), pair.second()) < graph.sensorCount
                    ? IntList.of()
                    : graph.transitionsInto(pair.state())) {
                int state = graph.from(t);
                int first = graph.sources(t)[pair.first()];
                int second = graph.sources(t)[pair.second()];
                if (first >= 0 && second >= 0 && first != second && !areApart(state, first, second)) {
                    others[state][first].set(second);
                    others[state][second].set(first);
                    pending.add(new Pair(state, first, second));
                }
            }
        }
        return this;
    }

    boolean areApart(int state, int first, int second) {
        return others[state][first].get(second);
    }
}
