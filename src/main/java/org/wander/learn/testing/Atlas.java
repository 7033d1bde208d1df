package org.wander.learn.testing;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.Collections;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.model.Costs;
import org.wander.model.DisjointSets;
import org.wander.model.Interner;
import org.wander.model.MealyMachine;
import org.wander.model.SearchTree;

/**
 * A machine's transitions by number, and the shortest paths along them. An edge is {@code state * actionCount + action},
 * and its symbol stands for its action and whole reading. Ties are broken at random, so no route is relied on untested.
 */
final class Atlas {
    private static final double COMMON_SHARE = 0.2;

    /** Finding {@link TwinStates} compares each edge with its like in every state. */
    private static final int MAX_COMPARISONS = 2_000_000;

    final int size;
    final int actionCount;
    final Costs costs;
    /**
     * Whether many edges stay put or lead to one state, as messages out of turn do in a protocol. A state that looks like
     * another can then hide for long.
     */
    final boolean edgesAreAlike;

    private final int[] targets;
    private final int[] symbols;
    private final int[] readings;
    private final int symbolCount;
    private final int[] queue;
    private final int[] arrivedBy;
    private final int[] seenAt;
    private int search;

    Atlas(MealyMachine machine, Costs costs) {
        this.costs = costs;
        size = machine.size();
        actionCount = machine.actionCount();
        targets = new int[size * actionCount];
        symbols = new int[targets.length];
        readings = new int[targets.length];
        Interner<IntList> readingIds = new Interner<>();
        Interner<Long> symbolIds = new Interner<>();
        for (int edge = 0; edge < targets.length; edge++) {
            targets[edge] = machine.next(source(edge), action(edge));
            readings[edge] = readingIds.id(machine.reading(source(edge), action(edge)));
            symbols[edge] = symbolIds.id((long) readings[edge] * actionCount + action(edge));
        }
        symbolCount = symbolIds.size();
        edgesAreAlike = areEdgesAlike();
        queue = new int[size];
        arrivedBy = new int[size];
        seenAt = new int[size];
    }

    private boolean areEdgesAlike() {
        int[] entries = new int[size];
        int loops = 0;
        for (int edge = 0; edge < targets.length; edge++) {
            loops += loops(edge) ? 1 : 0;
            entries[targets[edge]] += loops(edge) ? 0 : 1;
        }
        int beyondItsShare = IntStream.of(entries).max().orElseThrow() - 2 * actionCount;
        return loops + Math.max(0, beyondItsShare) > COMMON_SHARE * targets.length;
    }

    /** Whether one edge is as suspect as another, or there are too many to weigh them all for each test. */
    boolean isTestedInRounds() {
        return !edgesAreAlike || (long) size * edgeCount() > MAX_COMPARISONS;
    }

    int edgeCount() {
        return targets.length;
    }

    int symbolCount() {
        return symbolCount;
    }

    IntList actions() {
        return IntArrayList.toList(IntStream.range(0, actionCount));
    }

    int edge(int state, int action) {
        return state * actionCount + action;
    }

    IntStream edgesOf(int state) {
        return IntStream.range(edge(state, 0), edge(state + 1, 0));
    }

    int source(int edge) {
        return edge / actionCount;
    }

    int action(int edge) {
        return edge % actionCount;
    }

    int target(int edge) {
        return targets[edge];
    }

    int symbol(int edge) {
        return symbols[edge];
    }

    int reading(int edge) {
        return readings[edge];
    }

    /** A reset that is dear is taken on trust once it has been tried from each state. */
    boolean isSpared(int action) {
        return action == costs.reset() && costs.isDear(action);
    }

    /** Whether the action leads from every state to the same one. */
    boolean resets(int action) {
        return IntStream.range(0, size).allMatch(state -> target(edge(state, action)) == target(action));
    }

    boolean loops(int edge) {
        return targets[edge] == source(edge);
    }

    int after(int state, IntList actions) {
        int end = state;
        for (int i = 0; i < actions.size(); i++) {
            end = targets[edge(end, actions.getInt(i))];
        }
        return end;
    }

    /** The states within reach, nearest first. */
    int[] reachable(int from, UniformRandomProvider random) {
        IntArrayList states = new IntArrayList();
        nearest(from, state -> !states.add(state), random);
        return states.toIntArray();
    }

    /** The nearest state that is wanted, or UNKNOWN. */
    int nearest(int from, IntPredicate wanted, UniformRandomProvider random) {
        return nearest(from, wanted, edge -> true, random);
    }

    int nearest(int from, IntPredicate wanted, IntPredicate isPassable, UniformRandomProvider random) {
        if (!costs.areEven()) {
            return cheapest(from, wanted, isPassable);
        }
        int offset = random.nextInt(actionCount);
        seenAt[from] = ++search;
        arrivedBy[from] = UNKNOWN;
        queue[0] = from;
        for (int head = 0, found = 1; head < found; head++) {
            if (wanted.test(queue[head])) {
                return queue[head];
            }
            for (int i = 0; i < actionCount; i++) {
                int edge = edge(queue[head], (offset + i) % actionCount);
                if (seenAt[targets[edge]] != search && isPassable.test(edge)) {
                    seenAt[targets[edge]] = search;
                    arrivedBy[targets[edge]] = edge;
                    queue[found++] = targets[edge];
                }
            }
        }
        return UNKNOWN;
    }

    /** Each entry of the queue is a price, and below that the edge that it pays for. */
    private int cheapest(int from, IntPredicate wanted, IntPredicate isPassable) {
        LongHeapPriorityQueue ways = new LongHeapPriorityQueue();
        int edgeBits = Integer.SIZE - Integer.numberOfLeadingZeros(edgeCount());
        search++;
        ways.enqueue(0);
        while (!ways.isEmpty()) {
            long price = ways.firstLong() >>> edgeBits;
            int taken = (int) (ways.dequeueLong() - (price << edgeBits));
            int state = price == 0 ? from : targets[taken];
            if (seenAt[state] != search) {
                seenAt[state] = search;
                arrivedBy[state] = price == 0 ? UNKNOWN : taken;
                if (wanted.test(state)) {
                    return state;
                }
                edgesOf(state)
                        .filter(edge -> seenAt[targets[edge]] != search && isPassable.test(edge))
                        .forEach(edge -> ways.enqueue((price + costs.of(action(edge))) << edgeBits | edge));
            }
        }
        return UNKNOWN;
    }

    /** The actions that lead to a state that the last search came to. */
    IntArrayList pathTo(int state) {
        IntArrayList path = new IntArrayList();
        for (int edge = arrivedBy[state]; edge != UNKNOWN; edge = arrivedBy[source(edge)]) {
            path.add(action(edge));
        }
        Collections.reverse(path);
        return path;
    }

    /** The shortest actions that read differently from two states, found as by Hopcroft and Karp; or none. */
    IntArrayList separator(int first, int second, UniformRandomProvider random) {
        return separator(first, second, random.nextInt(actionCount));
    }

    /** Of several that are as short, it prefers the actions from the offset on. */
    IntArrayList separator(int first, int second, int offset) {
        DisjointSets alike = new DisjointSets(size);
        alike.union(first, second);
        IntArrayList pairs = IntArrayList.of(first, second);
        SearchTree words = new SearchTree();
        words.addRoot();
        for (int node = 0; node < words.size(); node++) {
            for (int i = 0; i < actionCount; i++) {
                int action = (offset + i) % actionCount;
                int one = edge(pairs.getInt(2 * node), action);
                int other = edge(pairs.getInt(2 * node + 1), action);
                if (symbols[one] != symbols[other]) {
                    words.add(node, action);
                    return IntArrayList.wrap(words.pathTo(words.size() - 1));
                }
                if (alike.union(targets[one], targets[other])) {
                    words.add(node, action);
                    pairs.add(targets[one]);
                    pairs.add(targets[other]);
                }
            }
        }
        return new IntArrayList();
    }

    IntList edgesAlong(int state, IntList actions) {
        IntList edges = new IntArrayList();
        int at = state;
        for (int action : actions) {
            edges.add(edge(at, action));
            at = targets[edge(at, action)];
        }
        return edges;
    }
}
