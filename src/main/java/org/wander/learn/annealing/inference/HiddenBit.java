package org.wander.learn.annealing.inference;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Lottery;

/**
 * Guesses that some earlier transition set a hidden bit, which stayed set until it changed a reading. Every state on the
 * way gets a twin. No split of one state would show a gain, so greedy edits never find this.
 */
final class HiddenBit {
    private static final int SAMPLED_USES = 100;

    /** How strongly a turn is favoured for coming before the odd reading more often than before the others. */
    private static final int SHARPNESS = 3;

    private static final double LEAST_CORRELATION = 0.01;

    /** A twin's transitions cost bits too, so a transition leads to one only on this much evidence. */
    private static final double BITS_FOR_A_TWIN = 1.5;

    private final Automaton automaton;
    private final Course course;
    private final Posterior posterior;
    private final UniformRandomProvider random;

    HiddenBit(Automaton automaton, Posterior posterior, UniformRandomProvider random) {
        this.automaton = automaton;
        this.posterior = posterior;
        this.random = random;
        course = automaton.course;
    }

    /** Makes one such guess, for a contested reading that is drawn at random. */
    void add() {
        List<Transition> contested = automaton.transitions().stream()
                .filter(transition -> transition.isContested() && transition.lastUse != UNKNOWN)
                .toList();
        if (contested.isEmpty()) {
            return;
        }
        Transition odd = contested.get(Lottery.draw(contested.size(), i -> weight(contested.get(i)), random));
        IntList uses = course.uses(odd, SAMPLED_USES);
        int end = uses.getInt(random.nextInt(uses.size()));
        int turn = drawTurn(end);
        Map<State, State> twins = new LinkedHashMap<>();
        for (int step = turn; step < end; step++) {
            twins.computeIfAbsent(course.taken(step).target, _ -> automaton.newState());
        }
        automaton.redirect(course.taken(turn), Objects.requireNonNull(twins.get(course.taken(turn).target)), twins);
        Map<State, State> others = new HashMap<>(twins);
        twins.forEach((original, twin) -> others.put(twin, original));
        chooseSides(others);
        chooseSides(others);
    }

    private static double weight(Transition transition) {
        int others = transition.source.uses[transition.action] - transition.uses;
        return Math.sqrt(Math.min(transition.uses, others)) * (transition.isException() ? 3 : 1);
    }

    private int drawTurn(int end) {
        Transition odd = course.taken(end);
        int reach = Math.min(end, 2 + random.nextInt(1 + random.nextInt(WrongTurn.LOOK_BACK)));
        IntList others = new IntArrayList();
        for (Transition sibling : odd.source.transitionsOf(odd.action)) {
            others.addAll(sibling == odd ? IntList.of() : course.uses(sibling, SAMPLED_USES));
        }
        IntList own = course.uses(odd, SAMPLED_USES);
        IntToDoubleFunction correlation = back -> {
            Transition suspect = course.taken(end - 1 - back);
            return Math.max(LEAST_CORRELATION, shareAfter(suspect, own, reach) - shareAfter(suspect, others, reach));
        };
        return end
                - 1
                - Lottery.draw(reach, back -> StrictMath.pow(correlation.applyAsDouble(back), SHARPNESS), random);
    }

    /** The share of the steps that had the suspect within reach before them. */
    private double shareAfter(Transition suspect, IntList steps, int reach) {
        int found = 0;
        for (int i = 0; i < steps.size(); i++) {
            int first = Math.max(0, steps.getInt(i) - reach);
            int before = steps.getInt(i) - 1;
            while (before >= first && course.taken(before) != suspect) {
                before--;
            }
            found += before >= first ? 1 : 0;
        }
        automaton.work.add((long) steps.size() * reach / 4);
        return (double) found / Math.max(1, steps.size());
    }

    /** Finds the transitions that set the bit too, and those that clear it. */
    private void chooseSides(Map<State, State> others) {
        for (Transition transition : automaton.transitions()) {
            State other = others.get(transition.target);
            if (other != null && transition.uses > 0) {
                double needed = other.id > transition.target.id ? BITS_FOR_A_TWIN : -BITS_FOR_A_TWIN;
                if (posterior.evidence(transition, other, Posterior.HOPELESS_BITS) > needed) {
                    automaton.redirect(transition, other);
                }
            }
        }
    }
}
