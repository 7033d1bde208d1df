package org.wander.learn.testing;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.wander.learn.testing.Checklist.Item;

/**
 * The tests of what each action does to a count, for one state of each kind: take the action, and then the actions that
 * tell the count from one more, or from one less.
 */
final class FoldTests {
    private FoldTests() {}

    static List<Item> items(Atlas atlas, Folding folding, int[] states, UniformRandomProvider random) {
        List<Item> items = new ArrayList<>();
        BitSet kinds = new BitSet();
        for (int state : ArraySampler.shuffle(random, states)) {
            if (kinds.get(folding.kind().applyAsInt(state))) {
                continue;
            }
            kinds.set(folding.kind().applyAsInt(state));
            for (int edge : atlas.edgesOf(state).toArray()) {
                for (IntList ruler : rulers(atlas, folding, atlas.target(edge), random)) {
                    items.add(new Item(state, IntList.of(atlas.action(edge)), 1, ruler));
                }
            }
        }
        return items;
    }

    /** Where the model has no other count, as just after one is cleared, the rulers begin at the nearest that does. */
    private static List<IntList> rulers(Atlas atlas, Folding folding, int from, UniformRandomProvider random) {
        int start =
                atlas.nearest(from, state -> !folding.neighbours().apply(state).isEmpty(), random);
        if (start == UNKNOWN) {
            return new ArrayList<>(List.of(IntList.of()));
        }
        IntList path = atlas.pathTo(start);
        List<IntList> rulers = new ArrayList<>();
        for (int neighbour : folding.neighbours().apply(start)) {
            IntList ruler = new IntArrayList(path);
            ruler.addAll(atlas.separator(start, neighbour, random));
            add(ruler, rulers);
        }
        // A control state may show in nothing but what is counted next.
        folding.siblings()
                .apply(from)
                .intStream()
                .mapToObj(sibling -> atlas.separator(from, sibling, random))
                .max(Comparator.comparingInt(IntList::size))
                .filter(ruler -> ruler.size() > 1)
                .ifPresent(ruler -> add(ruler, rulers));
        return rulers;
    }

    /** A shorter ruler is often the start of a longer, which then does for both. */
    private static void add(IntList ruler, List<IntList> rulers) {
        if (rulers.stream().noneMatch(other -> beginsWith(other, ruler))) {
            rulers.removeIf(other -> beginsWith(ruler, other));
            rulers.add(ruler);
        }
    }

    private static boolean beginsWith(IntList word, IntList start) {
        return word.size() >= start.size() && word.subList(0, start.size()).equals(start);
    }
}
