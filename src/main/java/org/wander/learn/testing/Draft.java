package org.wander.learn.testing;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Lottery;

/** A test that is being thought through: its actions so far, where they should lead, and what they would be worth. */
final class Draft {
    /** How much a step is favoured for carrying a hidden difference on, if it loops and if it does not. */
    private static final double LOOP_APPEAL = 0.11;

    private static final double EXIT_APPEAL = 3;
    /** Moves added to the cost, so that a short draft does not win on a single lucky step. */
    private static final int OVERHEAD = 3;

    private final Atlas atlas;
    private final Coverage coverage;
    private final IntArrayList path;
    private final IntArrayList actions = new IntArrayList();
    private int end;
    private double value;
    private double price = OVERHEAD;
    private double bestRate = -1;
    private int bestLength;

    Draft(Atlas atlas, Coverage coverage, int from) {
        this.atlas = atlas;
        this.coverage = coverage;
        path = coverage.recent().clone();
        end = from;
    }

    int end() {
        return end;
    }

    void add(int action) {
        int edge = atlas.edge(end, action);
        value += coverage.value(path, edge);
        path.add(edge);
        actions.add(action);
        price += atlas.costs.relative(action);
        end = atlas.target(edge);
        if (value / price > bestRate) {
            bestRate = value / price;
            bestLength = actions.size();
        }
    }

    void addAll(IntList more) {
        more.forEach(this::add);
    }

    /** Goes on by one edge, drawn by the coverage that it adds and by how far it might carry a hidden difference. */
    void addPromisingStep(double greed, UniformRandomProvider random) {
        double[] gains = coverage.values(path, end);
        add(Lottery.draw(
                atlas.actionCount,
                action -> (greed * gains[action] + appeal(atlas.edge(end, action))) / atlas.costs.relative(action),
                random));
    }

    private double appeal(int edge) {
        return atlas.loops(edge) ? LOOP_APPEAL : EXIT_APPEAL * coverage.suspicion.carries[edge];
    }

    IntArrayList actions() {
        return actions;
    }

    /** The start of the draft that is worth most per move. */
    IntList bestPart() {
        return actions.subList(0, bestLength);
    }

    double bestRate() {
        return bestRate;
    }
}
