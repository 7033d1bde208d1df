package org.wander.learn.homing;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.angluin.Trie;
import org.wander.model.Model;

/** All that has been read after one response to the homing sequence. */
final class AnswerTree {
    private final Trie words = new Trie();
    private final IntArrayList readings = IntArrayList.of(Model.UNKNOWN);

    int size() {
        return words.size();
    }

    /** Stores an answer. If it contradicts an earlier one, gives the shortest start of the word that shows it. */
    Optional<int[]> add(int[] word, int[] answer) {
        int node = Trie.ROOT;
        for (int i = 0; i < word.length; i++) {
            node = words.child(node, word[i]);
            if (node == readings.size()) {
                readings.add(answer[i]);
            }
            if (readings.getInt(node) != answer[i]) {
                return Optional.of(Arrays.copyOf(word, i + 1));
            }
        }
        return Optional.empty();
    }

    /** A word that has been answered before. */
    int[] randomWord(UniformRandomProvider random) {
        return words.word(random.nextInt(size()));
    }
}
