package org.wander.learn.testing;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.text.Words;

/**
 * Which words have been tried from each state, and the way to one that has not. A test overlaps the moves before it as
 * far as it can, as the words of a de Bruijn sequence do.
 */
final class WordCover {
    private static final int MAX_WORDS = 1 << 24;
    private static final int MAX_LENGTH = 16;

    private final Atlas atlas;
    private final IntUnaryOperator kindOf;
    private final int kinds;
    /** By length: the number of words, and a bit for each kind of state and word. */
    private final IntArrayList words = IntArrayList.of(1);

    private final List<BitSet> tried = new ArrayList<>(List.of(new BitSet()));
    /** By length: the bit of the word that the latest moves make, or UNKNOWN if there have been too few. */
    private final int[] latest;

    WordCover(Atlas atlas, IntUnaryOperator kindOf, int kinds, int longest) {
        this.atlas = atlas;
        this.kindOf = kindOf;
        this.kinds = kinds;
        while (words.size() <= Math.min(longest, MAX_LENGTH)
                && (long) words.topInt() * atlas.actionCount * kinds <= MAX_WORDS) {
            words.add(words.topInt() * atlas.actionCount);
            tried.add(new BitSet());
        }
        IntStream.range(0, atlas.actionCount).filter(atlas::isSpared).forEach(this::excuseWordsWith);
        latest = new int[words.size()];
        interrupt();
    }

    private void excuseWordsWith(int action) {
        for (int length = 2; length <= longest(); length++) {
            for (int endings : words.subList(0, length)) {
                for (int first = action * endings;
                        first < kinds * words.getInt(length);
                        first += atlas.actionCount * endings) {
                    tried.get(length).set(first, first + endings);
                }
            }
        }
    }

    int longest() {
        return words.size() - 1;
    }

    void add(int edge) {
        latest[0] = kindOf.applyAsInt(atlas.source(edge));
        for (int length = longest(); length > 0; length--) {
            int shorter = latest[length - 1];
            latest[length] = shorter == UNKNOWN ? UNKNOWN : shorter * atlas.actionCount + atlas.action(edge);
            if (shorter != UNKNOWN) {
                tried.get(length).set(latest[length]);
            }
        }
    }

    void interrupt() {
        Arrays.fill(latest, UNKNOWN);
    }

    /** The greatest length of which every word has been tried from all these states. */
    int completeLength(int[] states) {
        int length = 0;
        while (length < longest() && isComplete(states, length + 1)) {
            length++;
        }
        return length;
    }

    private boolean isComplete(int[] states, int length) {
        return Arrays.stream(states).noneMatch(state -> lacks(kindOf.applyAsInt(state), 0, length));
    }

    /** The level that tries every word of this length from every state. */
    Level ofLength(int wanted, UniformRandomProvider random) {
        int length = Math.min(wanted, longest());
        return new Level() {
            @Override
            public IntList nextTest(Model here) {
                return untried(((MealyMachine) here).current(), length, random);
            }

            @Override
            public String quarry() {
                return "hidden states, by every " + Words.count(length, "action") + " in a row from each state";
            }

            @Override
            public long movesLeft() {
                return (long) length
                        * (kinds * words.getInt(length) - tried.get(length).cardinality());
            }
        };
    }

    /** A way to try one of the shortest words that are left; none if the cover is full. */
    IntList shortestUntried(int from, UniformRandomProvider random) {
        IntList test = IntList.of();
        for (int length = 1; length <= longest() && test.isEmpty(); length++) {
            test = untried(from, length, random);
        }
        return test;
    }

    /** The fewest actions that have not been tried after the edge; none if the cover is full there. */
    IntList untriedAfter(int edge, UniformRandomProvider random) {
        int start = kindOf.applyAsInt(atlas.source(edge)) * atlas.actionCount + atlas.action(edge);
        return IntStream.rangeClosed(2, longest())
                .filter(length -> lacks(start, 1, length))
                .mapToObj(length -> completion(start, 1, length, random))
                .findFirst()
                .orElse(IntList.of());
    }

    private IntList untried(int from, int length, UniformRandomProvider random) {
        if (length == 0) {
            return IntList.of();
        }
        for (int begun = length - 1; begun > 0; begun--) {
            if (latest[begun] != UNKNOWN && lacks(latest[begun], begun, length)) {
                return completion(latest[begun], begun, length, random);
            }
        }
        int state = atlas.nearest(from, near -> lacks(kindOf.applyAsInt(near), 0, length), random);
        if (state == UNKNOWN) {
            return IntList.of();
        }
        IntArrayList test = atlas.pathTo(state);
        test.addAll(completion(kindOf.applyAsInt(state), 0, length, random));
        return test;
    }

    /** Whether some untried word begins with this one, of so many actions. */
    private boolean lacks(int start, int begun, int length) {
        int endings = words.getInt(length - begun);
        return tried.get(length).nextClearBit(start * endings) < (start + 1) * endings;
    }

    private IntList completion(int start, int begun, int length, UniformRandomProvider random) {
        int endings = words.getInt(length - begun);
        int word = tried.get(length).nextClearBit(start * endings + random.nextInt(endings));
        if (word >= (start + 1) * endings) {
            word = tried.get(length).nextClearBit(start * endings);
        }
        IntArrayList actions = new IntArrayList();
        for (int left = length - begun - 1; left >= 0; left--) {
            actions.add(word / words.getInt(left) % atlas.actionCount);
        }
        return actions;
    }
}
