package org.wander.learn.angluin;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Angluin's E. A query gives a reading for every action, so the table has a column for each prefix of each suffix, and
 * only the longest suffixes need be asked. Columns are numbered as they are added, from 0 for the empty word.
 */
final class Suffixes {
    private final Trie columns = new Trie();

    /** The suffixes that are no prefix of another, newest first. */
    private Suffix[] longest = {new Suffix(new int[0], new int[] {Trie.ROOT})};

    /** A word of E, and the column of each of its prefixes, by length. */
    static final class Suffix {
        final int[] actions;
        final int[] columns;

        private Suffix(int[] actions, int[] columns) {
            this.actions = actions;
            this.columns = columns;
        }

        int lastColumn() {
            return columns[actions.length];
        }

        private boolean startsWith(int[] word) {
            return word.length <= actions.length && Arrays.equals(actions, 0, word.length, word, 0, word.length);
        }
    }

    int columnCount() {
        return columns.size();
    }

    /** How many queries fill a row that has only the columns before this one. They are for the newest suffixes. */
    int queriesFrom(int column) {
        int count = 0;
        while (count < longest.length && longest[count].lastColumn() >= column) {
            count++;
        }
        return count;
    }

    /** One of the longest suffixes, counting back from the newest. */
    Suffix newest(int age) {
        return longest[age];
    }

    int[] random(UniformRandomProvider random) {
        return longest[random.nextInt(longest.length)].actions;
    }

    /** A suffix that starts with the word, if the word has a column. */
    Optional<Suffix> startingWith(int[] word) {
        return Arrays.stream(longest).filter(suffix -> suffix.startsWith(word)).findFirst();
    }

    /** Adds a word that has no column yet. */
    Suffix add(int[] actions) {
        int[] prefixes = new int[actions.length + 1];
        for (int i = 0; i < actions.length; i++) {
            prefixes[i + 1] = columns.child(prefixes[i], actions[i]);
        }
        Suffix added = new Suffix(actions, prefixes);
        Stream<Suffix> others = Arrays.stream(longest).filter(suffix -> !added.startsWith(suffix.actions));
        longest = Stream.concat(Stream.of(added), others).toArray(Suffix[]::new);
        return added;
    }
}
