package org.wander.learn.diversity.inference;

import java.util.BitSet;

/** What is known of a graph's edges and actions besides their sources. */
public final class Marks {
    private final BitSet tested = new BitSet();
    private final BitSet remembered = new BitSet();
    private final BitSet randomActions = new BitSet();
    private boolean areMemoriesDoubted;

    /** The same marks on the actions, and none on any edge. */
    Marks withoutEdges() {
        Marks copy = new Marks();
        copy.randomActions.or(randomActions);
        copy.areMemoriesDoubted = areMemoriesDoubted;
        return copy;
    }

    void copyEdge(int edge, Marks other, int otherEdge) {
        tested.set(edge, other.tested.get(otherEdge));
        remembered.set(edge, other.remembered.get(otherEdge));
    }

    void clear(int edge) {
        tested.clear(edge);
        remembered.clear(edge);
    }

    /** Whether a settled edge rests on evidence, and not only on its prior. */
    boolean isTested(int edge) {
        return tested.get(edge);
    }

    void markTested(int edge) {
        tested.set(edge);
    }

    int testedCount() {
        return tested.cardinality();
    }

    /** Whether a settled edge comes from an earlier model. */
    public boolean isRemembered(int edge) {
        return remembered.get(edge);
    }

    void markRemembered(int edge) {
        remembered.set(edge);
        tested.set(edge);
    }

    int rememberedCount() {
        return remembered.cardinality();
    }

    boolean hasMemories() {
        return !remembered.isEmpty();
    }

    /** Whether the earlier model has made a wrong prediction. */
    public boolean areMemoriesDoubted() {
        return areMemoriesDoubted;
    }

    void doubtMemories() {
        areMemoriesDoubted = true;
    }

    /** An action with a random effect makes no new classes, and its edges stay open unless a class explains them. */
    public boolean isRandom(int action) {
        return randomActions.get(action);
    }

    void markRandom(int action) {
        randomActions.set(action);
    }

    int randomActionCount() {
        return randomActions.cardinality();
    }
}
