package org.wander.model;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;

/** The paths of a breadth-first search: nodes are numbered as they are added, each with the action that found it. */
public final class SearchTree {
    private static final int ROOT = -1;

    private final IntArrayList parents = new IntArrayList();
    private final IntArrayList actions = new IntArrayList();

    public void addRoot() {
        add(ROOT, ROOT);
    }

    public void add(int parent, int action) {
        parents.add(parent);
        actions.add(action);
    }

    public int size() {
        return parents.size();
    }

    public int parent(int node) {
        return parents.getInt(node);
    }

    /** The action that found the node. */
    public int action(int node) {
        return actions.getInt(node);
    }

    /** The actions from the node's root down to the node. */
    public int[] pathTo(int node) {
        return IntArrays.reverse(pathFrom(node));
    }

    /** The actions from the node up to its root: the order in which to take them after a search of sources. */
    public int[] pathFrom(int node) {
        IntArrayList path = new IntArrayList();
        for (int at = node; parents.getInt(at) != ROOT; at = parents.getInt(at)) {
            path.add(actions.getInt(at));
        }
        return path.toIntArray();
    }
}
