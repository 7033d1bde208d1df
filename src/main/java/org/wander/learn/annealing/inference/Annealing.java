package org.wander.learn.annealing.inference;

import static org.wander.model.Model.UNKNOWN;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Bits;
import org.wander.learn.Lottery;

/** One round of simulated annealing: heats a copy of an automaton, lets it cool, and finishes with greedy repairs. */
final class Annealing {
    private static final int STAGES = 4;
    private static final int GIBBS_SWEEPS = 2;
    private static final int GREEDY_SWEEPS = 2;

    /** At the greatest heat: the bits that a hidden bit may cost, and how far the temperature of sampling rises above 1. */
    private static final double MOST_SLACK_BITS = 80;

    private static final double MOST_WARMTH = 2;

    /** The share of rounds that first merge the states which only the penalty on misses keeps apart. */
    private static final double MELTING_SHARE = 0.3;

    private static final double SOFTENING = 0.7;
    private static final int SPARE_GUESSES = 5;

    private final Automaton automaton;
    private final Posterior posterior;
    private final Repair repair;
    private final UniformRandomProvider random;

    private Annealing(Automaton automaton, UniformRandomProvider random) {
        this.automaton = automaton;
        this.random = random;
        posterior = new Posterior(automaton);
        repair = new Repair(automaton, posterior);
    }

    /** The result may be worse than the start. It has the same penalty, so that the two can be compared. */
    static Automaton from(Automaton start, UniformRandomProvider random) {
        Automaton copy = start.copy();
        copy.fit();
        new Annealing(copy, random).run(start.length.penalty());
        return copy;
    }

    private void run(double penalty) {
        if (random.nextDouble() < MELTING_SHARE) {
            automaton.length.setPenalty(0);
            repair.mergeAll();
        }
        automaton.length.setPenalty(SOFTENING * penalty);
        double heat = random.nextDouble();
        for (int stage = STAGES; stage > 0; stage--) {
            stir(heat * stage / STAGES);
        }
        automaton.length.setPenalty(penalty);
        int sweeps = 0;
        while (sweeps < GREEDY_SWEEPS && repair.sweep()) {
            sweeps++;
        }
    }

    private void stir(double heat) {
        HiddenBit hiddenBit = new HiddenBit(automaton, posterior, random);
        int guesses = Math.min(automaton.liveStates().size() + SPARE_GUESSES, 2 * automaton.length.misses());
        for (int i = 0; i < guesses; i++) {
            Automaton.Mark mark = automaton.mark();
            hiddenBit.add();
            if (automaton.bitsSavedSince(mark) < Repair.LEAST_SAVING - MOST_SLACK_BITS * heat) {
                automaton.rollBack(mark);
            }
            automaton.commit();
        }
        repair.splitAll();
        for (int i = 0; i < GIBBS_SWEEPS; i++) {
            automaton.transitions().forEach(transition -> resample(transition, 1 + MOST_WARMTH * heat));
        }
        repair.mergeAll();
    }

    /** A step of Gibbs sampling: draws the transition's target by its odds, flattened by the temperature. */
    private void resample(Transition transition, double temperature) {
        if (transition.lastUse == UNKNOWN) {
            return;
        }
        List<Rival> rivals = posterior.rivals(transition, 0, Posterior.HOPELESS_BITS * temperature);
        IntToDoubleFunction weight =
                i -> i == rivals.size() ? 1 : Bits.toOdds(Bits.log2(rivals.get(i).odds) / temperature);
        int drawn = Lottery.draw(rivals.size() + 1, weight, random);
        if (drawn < rivals.size()) {
            automaton.redirect(transition, rivals.get(drawn).state);
            automaton.commit();
        }
    }
}
