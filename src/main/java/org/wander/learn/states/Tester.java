package org.wander.learn.states;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.apache.commons.rng.UniformRandomProvider;

/** Plans the moves that look for states which the hypothesis has no reason to suspect. */
@SuppressWarnings("NullAway")
final class Tester {
    private static final double WALK = 3;
    private static final double POW = 1;
    private final Hypothesis hypothesis;
    private final Routes routes;
    private final int k;
    private final UniformRandomProvider random;
    int round = 1;
    private Arrival goal;

    Tester(History history, Hypothesis hypothesis, Routes routes, UniformRandomProvider random) {
        this.hypothesis = hypothesis;
        this.k = history.actionCount();
        this.routes = routes;
        this.random = random;
    }

    IntArrayList plan(State from) {
        State state = routes.nearest(from, this::hasGoal);
        if (state == null) {
            round++;
            state = routes.nearest(from, this::hasGoal);
        }
        IntArrayList plan = routes.pathTo(state);
        goal.rounds = round;
        plan.add(goal.action);
        state = goal.target;
        while (state != null) {
            int action = surprisingAction(state);
            plan.add(action);
            state = random.nextDouble() * WALK < 1 ? null : state.edges[action].target;
        }
        return plan;
    }

    private int surprisingAction(State state) {
        double total = 0;
        int chosen = 0;
        for (Arrival edge : state.edges) {
            double weight = Math.pow(
                    0.3
                            + hypothesis.habits.outputBits(edge.symbol)
                            + Habits.bits(hypothesis.habits.targetChance(state.id, edge.symbol, edge.target.id)),
                    POW);
            total += weight;
            if (random.nextDouble() * total < weight) {
                chosen = edge.action;
            }
        }
        return chosen;
    }

    private boolean hasGoal(State state) {
        int offset = random.nextInt(k);
        for (int i = 0; i < k; i++) {
            goal = state.edges[(offset + i) % k];
            if (goal.rounds != round) {
                return true;
            }
        }
        return false;
    }
}
