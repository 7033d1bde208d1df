package org.wander.model;

import java.util.Arrays;

/** Union-find over the numbers below a size, with union by size and path halving. */
public final class DisjointSets {
    /** A member's parent, or for the head of a set, minus the set's size. */
    private final int[] parents;

    public DisjointSets(int size) {
        parents = new int[size];
        Arrays.fill(parents, -1);
    }

    public int find(int member) {
        int node = member;
        while (parents[node] >= 0) {
            int parent = parents[node];
            if (parents[parent] >= 0) {
                parents[node] = parents[parent];
            }
            node = parents[node];
        }
        return node;
    }

    /** Joins the two members' sets, and says whether they were separate. */
    public boolean union(int first, int second) {
        int x = find(first);
        int y = find(second);
        if (x == y) {
            return false;
        }
        int larger = parents[x] <= parents[y] ? x : y;
        int smaller = larger == x ? y : x;
        parents[larger] += parents[smaller];
        parents[smaller] = larger;
        return true;
    }
}
