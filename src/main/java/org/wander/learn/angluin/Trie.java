package org.wander.learn.angluin;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import org.wander.model.SearchTree;

/** Numbers words, and all their prefixes, in the order in which they first come up. */
public final class Trie {
    /** The empty word. */
    public static final int ROOT = 0;

    /** The root is nobody's child. */
    private static final int NO_CHILD = ROOT;

    /** Many worlds read only 0 and 1, and those are looked up without hashing. */
    private static final int DIRECT_SYMBOLS = 2;

    private final SearchTree tree = new SearchTree();

    /** The children by the commonest symbols, in {@link #DIRECT_SYMBOLS} places for each node. */
    private int[] directChildren = new int[DIRECT_SYMBOLS];

    private final Long2IntOpenHashMap otherChildren = new Long2IntOpenHashMap();

    public Trie() {
        tree.addRoot();
    }

    public int size() {
        return tree.size();
    }

    /** The node of this node's word followed by the symbol. It is added if it is new. */
    public int child(int node, int symbol) {
        int known = symbol < DIRECT_SYMBOLS
                ? directChildren[node * DIRECT_SYMBOLS + symbol]
                : otherChildren.get(edge(node, symbol));
        return known == NO_CHILD ? add(node, symbol) : known;
    }

    public int[] word(int node) {
        return tree.pathTo(node);
    }

    /** The symbol that comes this many places before the last one of the node's word. */
    int symbolFromEnd(int node, int places) {
        int ancestor = node;
        for (int i = 0; i < places; i++) {
            ancestor = tree.parent(ancestor);
        }
        return tree.action(ancestor);
    }

    private int add(int parent, int symbol) {
        int added = size();
        tree.add(parent, symbol);
        directChildren = IntArrays.grow(directChildren, size() * DIRECT_SYMBOLS);
        if (symbol < DIRECT_SYMBOLS) {
            directChildren[parent * DIRECT_SYMBOLS + symbol] = added;
        } else {
            otherChildren.put(edge(parent, symbol), added);
        }
        return added;
    }

    private static long edge(int node, int symbol) {
        return (long) symbol << Integer.SIZE | node;
    }
}
