package org.wander.learn.testing;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ListSampler;
import org.wander.learn.testing.Checklist.Item;

/**
 * The tests that a user's examples suggest. An example shows what no short walk would, so a state that looks like another
 * may differ only in whether the rest of it still works.
 */
final class ExampleTests {
    private static final int SHORTEST_VARIANT = 4;

    private ExampleTests() {}

    /** Each example from every state. */
    static List<Item> whole(List<IntList> examples, int[] states) {
        return IntStream.of(states)
                .boxed()
                .flatMap(state -> examples.stream().map(example -> new Item(state, example, 1, IntList.of())))
                .toList();
    }

    /** Every transition, and then each ending of each example. This puts actions in, swaps them and leaves them out. */
    static List<Item> endings(Atlas atlas, List<IntList> examples, int[] states, UniformRandomProvider random) {
        List<IntList> endings = Stream.concat(
                        examples.stream(), examples.isEmpty() ? Stream.empty() : waysToReadings(atlas, random))
                .flatMap(example ->
                        IntStream.range(0, example.size() - 1).mapToObj(from -> example.subList(from, example.size())))
                .distinct()
                .toList();
        List<Item> items = new ArrayList<>();
        for (int edge : IntStream.of(states).flatMap(atlas::edgesOf).toArray()) {
            if (atlas.action(edge) != atlas.costs.reset()) {
                endings.forEach(
                        ending -> items.add(new Item(atlas.source(edge), IntList.of(atlas.action(edge)), 1, ending)));
            }
        }
        ListSampler.shuffle(random, items);
        return items;
    }

    /** The shortest way from a reset to each reading. The long ones are the variants of an example that have been found. */
    private static Stream<IntList> waysToReadings(Atlas atlas, UniformRandomProvider random) {
        List<IntList> ways = new ArrayList<>();
        BitSet read = new BitSet();
        for (int reset : atlas.actions()) {
            for (int state : atlas.resets(reset) ? atlas.reachable(atlas.target(reset), random) : new int[0]) {
                atlas.edgesOf(state)
                        .filter(edge -> !read.get(atlas.reading(edge)))
                        .forEach(edge -> {
                            read.set(atlas.reading(edge));
                            IntList way = atlas.pathTo(state);
                            way.add(atlas.action(edge));
                            ways.add(way);
                        });
            }
        }
        return ways.stream().filter(way -> way.size() >= SHORTEST_VARIANT);
    }
}
