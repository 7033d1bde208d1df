package org.wander.learn.angluin;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Angluin's T. It keeps each row's cells as a path in a trie, so that equal rows end at the same node. */
final class Rows {
    private final Trie cells = new Trie();

    /** The state whose row has ended at each node, or unknown. */
    private final IntArrayList stateAtNode = IntArrayList.of(UNKNOWN);

    /** One word's row. Its cell in a column is the last reading of the word followed by that column's. */
    final class Row {
        final int[] word;

        /** Column 0, which belongs to the transition and not to the state, so is not compared. */
        private int lastReading = UNKNOWN;

        private int node = Trie.ROOT;
        private int filled;

        Row(int[] word) {
            this.word = word;
        }

        /** The first column that is still empty. */
        int filled() {
            return filled;
        }

        int cell(int column) {
            return column == 0 ? lastReading : cells.symbolFromEnd(node, filled - 1 - column);
        }

        void append(int reading) {
            if (filled++ == 0) {
                lastReading = reading;
                return;
            }
            node = cells.child(node, reading);
            if (node == stateAtNode.size()) {
                stateAtNode.add(UNKNOWN);
            }
        }

        /** The state whose row is equal to this one, or unknown. */
        int state() {
            return stateAtNode.getInt(node);
        }

        void standFor(int state) {
            stateAtNode.set(node, state);
        }
    }

    Row create(int[] word) {
        return new Row(word);
    }
}
