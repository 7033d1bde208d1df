package org.wander.learn.annealing.inference;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.wander.learn.Bits;
import org.wander.learn.Trace;

/**
 * The bits that it takes to write down an automaton and then the trace. A transition costs its reading and its target,
 * under the {@link TransitionPrior}. A step costs next to nothing if its state's action has always read the same.
 * Otherwise it costs as in a Chinese restaurant process, and a <em>miss</em> of the usual reading costs a penalty too.
 */
final class DescriptionLength {
    /** What it costs to overrule a transition of an earlier model. */
    static final double OVERRULING_BITS = 8;

    private static final double LEAST_CONCENTRATION = 1.0 / 64;
    private static final double MOST_CONCENTRATION = 4;

    /** The penalty is the surprise at a miss, less these bits. So while misses are common, they have none. */
    private static final double FREE_BITS = 2;

    /** A short trace with a miss or two does not show that misses are common. */
    private static final int IMAGINED_HITS = 200;

    final TransitionPrior prior;

    private double concentration = LEAST_CONCENTRATION;
    private double penalty;
    private double bits;
    private int exceptions;
    private int misses;

    DescriptionLength(Trace trace) {
        prior = new TransitionPrior(trace);
    }

    double bits() {
        return bits + penalty * misses;
    }

    int misses() {
        return misses;
    }

    double penalty() {
        return penalty;
    }

    void setPenalty(double bitsPerMiss) {
        penalty = bitsPerMiss;
    }

    /** Adds one use to a transition, or takes one away. */
    void countUse(Transition transition, int change) {
        if (transition.isEntry()) {
            transition.uses += change;
            countTarget(transition, change);
            return;
        }
        State source = transition.source;
        int own = transition.uses + Math.min(0, change);
        int all = source.uses[transition.action] + Math.min(0, change);
        misses -= source.misses(transition.action);
        source.countUse(transition, change);
        misses += source.misses(transition.action);
        bits += change * bitsOfChoice(own, all);
        if (own == 0) {
            bits += change * Bits.of(prior.countReading(transition, change));
            countTarget(transition, change);
            exceptions += all > 0 ? change : 0;
        }
    }

    void countTarget(Transition transition, int change) {
        double chance = prior.countTarget(transition, change);
        bits += change * (Bits.of(chance) + (transition.overrulesMemory() ? OVERRULING_BITS : 0));
        transition.target.entries += change;
    }

    /** The bits of a reading that came so many times before, of all the times that its action was taken in a state. */
    double bitsOfReading(int symbol, int own, int all) {
        return bitsOfChoice(own, all)
                + (own == 0 ? Bits.of(prior.readingChance(symbol)) : 0)
                + (2 * own < all ? penalty : 0);
    }

    private double bitsOfChoice(int own, int all) {
        return Bits.log2((all + concentration) / (own == 0 ? concentration : own));
    }

    /** Fits the concentration and the penalty to how often the automaton's predictions miss. */
    void fit(List<State> states, int steps) {
        penalty = Math.max(0, Bits.of((misses + 1.0) / (steps + IMAGINED_HITS)) - FREE_BITS);
        // A state's action takes on a new reading with a chance of concentration / (uses + concentration).
        double chances = sum(states, uses -> StrictMath.log((uses + concentration - 0.5) / (concentration + 0.5)));
        double fitted = Math.clamp(exceptions / Math.max(1, chances), LEAST_CONCENTRATION, MOST_CONCENTRATION);
        if (fitted != concentration) {
            bits -= bitsOfConcentration(states);
            concentration = fitted;
            bits += bitsOfConcentration(states);
        }
    }

    private double bitsOfConcentration(List<State> states) {
        return exceptions * Bits.of(concentration)
                + sum(
                        states,
                        uses -> IntStream.range(1, uses)
                                .mapToDouble(before -> Bits.log2(before + concentration))
                                .sum());
    }

    private static double sum(List<State> states, IntToDoubleFunction ofUses) {
        return states.stream()
                .flatMapToInt(state -> Arrays.stream(state.uses))
                .filter(uses -> uses > 1)
                .mapToDouble(ofUses)
                .sum();
    }
}
