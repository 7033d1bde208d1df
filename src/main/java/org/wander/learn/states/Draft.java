package org.wander.learn.states;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.states.Coverage.Prospect;

/** A test that is being thought through: its actions so far, where they should lead, and what they would be worth. */
final class Draft {
    /** How much a step is favoured for carrying a hidden difference on, if it loops and if it does not. */
    private static final double LOOP_APPEAL = 0.11;

    private static final double EXIT_APPEAL = 3;
    /** Moves added to the cost, so that a short draft does not win on a single lucky step. */
    private static final int OVERHEAD = 3;

    private final Coverage coverage;
    private final List<Prospect> path;
    private final IntArrayList actions = new IntArrayList();
    private State end;
    private double value;
    private double bestRate = -1;
    private int bestLength;

    Draft(Coverage coverage, State from) {
        this.coverage = coverage;
        path = new ArrayList<>(coverage.recent());
        end = from;
    }

    State end() {
        return end;
    }

    /** Goes on with some actions, as far as their edges have targets. */
    void addAll(IntList more) {
        for (int i = 0; i < more.size(); i++) {
            Prospect step = coverage.prospect(end.edges[more.getInt(i)]);
            if (step == null) {
                return;
            }
            add(step);
        }
    }

    void add(Prospect step) {
        double gain = gainFrom(step);
        path.add(step);
        actions.add(step.edge.action);
        end = step.target;
        credit(gain);
    }

    /** Goes on by one edge, drawn by its merit and by how far it might carry a hidden difference. */
    void addPromisingStep(ToDoubleFunction<Prospect> merit, UniformRandomProvider random) {
        Lottery<Arrival> edges = new Lottery<>(end.edges[0], random);
        for (Arrival edge : end.edges) {
            Prospect step = coverage.prospect(edge);
            if (step != null) {
                edges.enter(edge, merit.applyAsDouble(step) + (step.loops ? LOOP_APPEAL : EXIT_APPEAL * step.carry));
            }
        }
        addAll(IntList.of(edges.winner().action));
    }

    /** The coverage that the step would add if it came next. */
    double gainFrom(Prospect step) {
        return coverage.value(path, step);
    }

    /** Adds to the worth of the actions so far. */
    void credit(double gain) {
        value += gain;
        if (rate() > bestRate) {
            bestRate = rate();
            bestLength = actions.size();
        }
    }

    IntArrayList actions() {
        return actions;
    }

    /** The worth of the whole draft per move. */
    double rate() {
        return value / (actions.size() + OVERHEAD);
    }

    /** The start of the draft that is worth most per move. */
    IntArrayList bestPart() {
        return new IntArrayList(actions.subList(0, bestLength));
    }

    double bestRate() {
        return bestRate;
    }
}
