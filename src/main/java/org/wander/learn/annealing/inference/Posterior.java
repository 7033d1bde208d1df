package org.wander.learn.annealing.inference;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Bits;

/** The odds on a transition's other targets. They are estimated without editing the automaton, which is far faster. */
final class Posterior {
    /** A rival is given up once it is this far behind. */
    static final double HOPELESS_BITS = 16;

    /** Roughly what the target of a transition costs that a run would add, or saves that it would free. */
    private static final double TARGET_BITS = 1;

    private static final int LONGEST_RUN = 64;
    private static final double MOST_BITS = 500;

    private final Automaton automaton;
    private final Course course;
    private final DescriptionLength length;

    /** The states' actions that runs have taken, though the trace never did. */
    private final LongSet untried = new LongOpenHashSet();

    Posterior(Automaton automaton) {
        this.automaton = automaton;
        course = automaton.course;
        length = automaton.length;
    }

    /** The live states from that number on that have a hope of being the target, with their odds. */
    List<Rival> rivals(Transition transition, int firstState, double hopeless) {
        List<Rival> rivals = new ArrayList<>();
        length.prior.countTarget(transition, -1);
        double present = priorBits(transition, transition.target);
        for (State state : automaton.states.subList(firstState, automaton.states.size())) {
            double bits =
                    state.isLive() && state != transition.target ? evidence(transition, state, hopeless) : -hopeless;
            if (bits > -hopeless) {
                double odds = Bits.toOdds(Math.min(MOST_BITS, bits + present - priorBits(transition, state)));
                rivals.add(new Rival(transition, state, odds));
            }
        }
        length.prior.countTarget(transition, 1);
        return rivals;
    }

    double priorBits(Transition transition, State target) {
        automaton.work.add(10);
        boolean overrules = transition.remembered != null && transition.remembered != target;
        return Bits.of(length.prior.targetChance(transition, target))
                + (overrules ? DescriptionLength.OVERRULING_BITS : 0);
    }

    /** The bits that the readings after the transition would save if it led to the state, as far as that has a hope. */
    double evidence(Transition transition, State state, double hopeless) {
        untried.clear();
        double bits = 0;
        for (int use = transition.lastUse; use != UNKNOWN && bits > -hopeless; use = course.earlierUse(use)) {
            bits += evidenceFrom(use, state);
        }
        return bits;
    }

    /** The same for the steps after one use, until the two courses meet. */
    private double evidenceFrom(int use, State target) {
        double bits = 0;
        State state = target;
        int end = Math.min(course.length(), use + LONGEST_RUN);
        int step = use + 1;
        for (;
                step < end
                        && course.taken(step).source != state
                        && !course.taken(step).isEntry();
                step++) {
            Transition actual = course.taken(step);
            Transition other = state.like(actual);
            // A transition that must be added is paid for once, however many runs take it.
            if (state.uses[actual.action] > 0 || untried.add((long) state.id << Integer.SIZE | actual.action)) {
                bits += bitsSaved(actual, state, other);
            }
            if (other == null) {
                break;
            }
            state = other == course.taken(use) ? target : other.target;
        }
        automaton.work.add(3L * (step - use));
        return bits;
    }

    /** The bits that one step would save if it began in another state, and took the other transition. */
    double bitsSaved(Transition actual, State state, @Nullable Transition other) {
        return length.bitsOfReading(actual.symbol, actual.uses - 1, actual.source.uses[actual.action] - 1)
                - length.bitsOfReading(actual.symbol, other == null ? 0 : other.uses, state.uses[actual.action])
                + (actual.uses == 1 ? TARGET_BITS : 0)
                - (other == null ? TARGET_BITS : 0);
    }
}
