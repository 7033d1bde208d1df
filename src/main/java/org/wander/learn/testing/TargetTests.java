package org.wander.learn.testing;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.testing.Checklist.Item;

/**
 * The tests of where each transition leads: take it, and then the words that tell its target from every other state. This
 * is the second phase of the Wp method (Fujiwara and others, 1991). A learner does as much in finding a model.
 */
final class TargetTests {
    private TargetTests() {}

    static List<Item> items(Atlas atlas, int[] states, IntPredicate isTested, UniformRandomProvider random) {
        Map<Integer, List<IntList>> identifiers = new HashMap<>();
        List<Item> items = new ArrayList<>();
        for (int edge :
                IntStream.of(states).flatMap(atlas::edgesOf).filter(isTested).toArray()) {
            identifiers
                    .computeIfAbsent(atlas.target(edge), target -> identifier(atlas, target, states, random))
                    .forEach(word -> items.add(new Item(atlas.source(edge), IntList.of(atlas.action(edge)), 1, word)));
        }
        return items;
    }

    /** Each word goes on for as long as any state that has read alike so far can still be told apart. */
    private static List<IntList> identifier(Atlas atlas, int state, int[] states, UniformRandomProvider random) {
        List<IntList> words = new ArrayList<>();
        IntList others = IntArrayList.toList(IntStream.of(states).filter(other -> other != state));
        while (!others.isEmpty()) {
            IntList word = new IntArrayList();
            int before = others.size();
            for (int other : others.toIntArray()) {
                if (others.contains(other) && atlas.after(other, word) != atlas.after(state, word)) {
                    word.addAll(atlas.separator(atlas.after(state, word), atlas.after(other, word), random));
                    others.removeIf((int rival) -> readsOtherwise(atlas, state, rival, word));
                }
            }
            if (others.size() == before) {
                break;
            }
            words.add(word);
        }
        return words;
    }

    private static boolean readsOtherwise(Atlas atlas, int first, int second, IntList word) {
        int one = first;
        int other = second;
        for (int i = 0; i < word.size(); i++) {
            int edge = atlas.edge(one, word.getInt(i));
            int otherEdge = atlas.edge(other, word.getInt(i));
            if (atlas.symbol(edge) != atlas.symbol(otherEdge)) {
                return true;
            }
            one = atlas.target(edge);
            other = atlas.target(otherEdge);
        }
        return false;
    }
}
