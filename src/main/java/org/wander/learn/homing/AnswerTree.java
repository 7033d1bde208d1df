package org.wander.learn.homing;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.model.Model;
import org.wander.model.SearchTree;

/** All that has been read after one response to the homing sequence. */
final class AnswerTree {
    private static final int ROOT = 0;

    private final SearchTree words = new SearchTree();
    private final Long2IntOpenHashMap children = new Long2IntOpenHashMap();
    private final IntArrayList readings = IntArrayList.of(Model.UNKNOWN);

    AnswerTree() {
        words.addRoot();
    }

    int size() {
        return words.size();
    }

    /** Stores an answer. If it contradicts an earlier one, gives the shortest start of the word that shows it. */
    Optional<int[]> add(int[] word, int[] answer) {
        int node = ROOT;
        for (int i = 0; i < word.length; i++) {
            long edge = (long) word[i] << Integer.SIZE | node;
            if (!children.containsKey(edge)) {
                children.put(edge, words.size());
                words.add(node, word[i]);
                readings.add(answer[i]);
            }
            node = children.get(edge);
            if (readings.getInt(node) != answer[i]) {
                return Optional.of(Arrays.copyOf(word, i + 1));
            }
        }
        return Optional.empty();
    }

    /** A word that has been answered before. */
    int[] randomWord(UniformRandomProvider random) {
        return words.pathTo(random.nextInt(size()));
    }
}
