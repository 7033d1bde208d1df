package org.wander.learn.signatures;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A state of the hypothesis. It lives for as long as some moment is labelled with it. */
final class BasisState implements Place {
    final int id;
    /** By action. */
    final Arrival[] edges;
    /** The arrivals that have it as their target. */
    final List<Arrival> entries = new ArrayList<>(2);
    /** The arrival by which it was found, which defines it.  */
    final Arrival founder;

    /** The number of moments labelled with it. */
    int uses;
    /** For {@link Routes}: the last search to reach it, at what cost, and at which node of its tree. */
    int search;

    int cost;
    int node;

    BasisState(int id, Arrival founder, Stretch history) {
        this.id = id;
        this.founder = founder;
        edges = new Arrival[history.actionCount()];
        Arrays.setAll(edges, action -> new Arrival(history, this, action));
    }

    boolean isLive() {
        return uses > 0;
    }

    @Override
    public int symbol(int action) {
        return edges[action].symbol;
    }

    @Override
    public int lead(int action) {
        Arrival edge = edges[action];
        return edge.moments.size() - edge.dissent.size();
    }

    @Override
    public @Nullable Place after(int action) {
        Arrival edge = edges[action];
        return edge.target != null || edge.moments.isEmpty() ? edge.target : edge.runs();
    }
}
