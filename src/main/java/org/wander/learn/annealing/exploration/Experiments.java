package org.wander.learn.annealing.exploration;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Lottery;
import org.wander.learn.annealing.inference.Inference;
import org.wander.learn.annealing.inference.Rival;
import org.wander.learn.annealing.inference.Shadows;
import org.wander.learn.annealing.inference.State;
import org.wander.learn.annealing.inference.Transition;

/** Drafts experiments on the nearest doubts, rehearses each, and picks the one that would settle most per move. */
final class Experiments {
    private static final int DRAFTS = 12;
    private static final int DRAFTS_ON_SHADOWS = 4;
    private static final int NEAREST_GOALS = 40;
    private static final double BITS_OF_UNTRIED = 1;

    /** Moves added to the cost, so that a short draft does not win on a single lucky step. */
    private static final double OVERHEAD = 2;

    private final Inference inference;
    private final Paths paths;
    private final int actionCount;
    private final UniformRandomProvider random;
    private final State start;
    private IntList best = IntList.of();
    private double bestRate;

    private record Goal(int node, State state, int action, double weight) {}

    private Experiments(Inference inference, Paths paths, int actionCount, UniformRandomProvider random) {
        this.inference = inference;
        this.paths = paths;
        this.actionCount = actionCount;
        this.random = random;
        start = inference.course().end();
    }

    /** No actions, if nothing within reach is in doubt. */
    static IntList best(Inference inference, Paths paths, int actionCount, UniformRandomProvider random) {
        return new Experiments(inference, paths, actionCount, random).choose();
    }

    private IntList choose() {
        Shadows shadows = inference.shadows();
        for (int i = 0; i < Math.min(DRAFTS_ON_SHADOWS, shadows.size()); i++) {
            int index = Lottery.draw(shadows.size(), j -> shadows.rival(j).bitsAtStake(), random);
            rehearse(paths.separator(start, shadows.place(index)));
        }
        List<Goal> goals = nearestGoals();
        for (int i = 0; i < DRAFTS && !goals.isEmpty(); i++) {
            rehearse(
                    draft(goals.get(Lottery.draw(goals.size(), j -> goals.get(j).weight(), random))));
        }
        return best;
    }

    private static double doubt(@Nullable Transition transition) {
        double bits = transition == null ? BITS_OF_UNTRIED : 0;
        for (int i = 0; transition != null && i < transition.rivals().size(); i++) {
            bits += transition.rivals().get(i).bitsAtStake();
        }
        return Math.min(bits, 2 * BITS_OF_UNTRIED);
    }

    private List<Goal> nearestGoals() {
        List<Goal> goals = new ArrayList<>();
        paths.search(start, (state, node, distance) -> {
            for (int action = 0; action < actionCount; action++) {
                double doubt = doubt(state.usual(action));
                if (doubt > 0) {
                    goals.add(new Goal(node, state, action, doubt / ((distance + OVERHEAD) * (distance + OVERHEAD))));
                }
            }
            return goals.size() >= NEAREST_GOALS;
        });
        return goals;
    }

    /** Takes the goal's action, and then those that tell its target from a rival. */
    private IntList draft(Goal goal) {
        IntList actions = paths.to(goal.node());
        actions.add(goal.action());
        Transition transition = goal.state().usual(goal.action());
        if (transition != null) {
            List<Rival> rivals = transition.rivals();
            Rival rival =
                    rivals.get(Lottery.draw(rivals.size(), i -> rivals.get(i).bitsAtStake(), random));
            IntList separator = paths.separator(transition.target(), rival.state());
            if (separator.isEmpty()) {
                rival.dismiss();
            }
            actions.addAll(separator);
        }
        return actions;
    }

    private void rehearse(IntList actions) {
        Shadows shadows = inference.shadows().copy();
        Set<Rival> refuted = new HashSet<>();
        double[] bits = {0};
        State state = start;
        for (int moves = 1; moves <= actions.size(); moves++) {
            Transition usual = state.usual(actions.getInt(moves - 1));
            if (usual == null) {
                note(actions.subList(0, moves), bits[0] + BITS_OF_UNTRIED);
                return;
            }
            shadows.follow(usual, (rival, place) -> {
                Transition other = place.usual(usual.action());
                boolean differs = other != null && other.symbol() != usual.symbol();
                bits[0] += differs && refuted.add(rival) ? rival.bitsAtStake() : 0;
                return !differs;
            });
            note(actions.subList(0, moves), bits[0]);
            state = usual.target();
        }
    }

    private void note(IntList actions, double bits) {
        double rate = bits / (paths.priceOf(actions) + OVERHEAD);
        if (rate > bestRate) {
            bestRate = rate;
            best = actions;
        }
    }
}
