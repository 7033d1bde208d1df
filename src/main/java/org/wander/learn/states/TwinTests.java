package org.wander.learn.states;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ListSampler;
import org.wander.learn.states.Coverage.Prospect;

/**
 * Tests aimed at one kind of hidden state: it reads like a known state, but leads on to a twin of where that leads. No
 * short path need show it, but the actions that tell those twins apart will.
 */
final class TwinTests {
    /** How much less likely a twin is for each action that it reads differently. */
    private static final double PER_DIFFERENCE = 0.3;
    /** The worth of a new test for each edge that it tests, on the scale of {@link Coverage}. */
    private static final double WORTH = 0.4;
    /** The share of that worth which is left after each try. */
    private static final double PER_TRY = 0.1;
    /** The share of tests that look for the twin one step beyond the suspect's target, rather than at it. */
    private static final double ONE_STEP_ON = 0.7;

    /** Tests with the same aim take the same actions after the same suspects. */
    record TwinTest(Draft draft, long aim) {}

    private final Labelling labelling;
    private final Coverage coverage;
    private final Routes routes;
    private final UniformRandomProvider random;
    private final Long2IntOpenHashMap triesByAim = new Long2IntOpenHashMap();

    TwinTests(Labelling labelling, Coverage coverage, Routes routes, UniformRandomProvider random) {
        this.labelling = labelling;
        this.coverage = coverage;
        this.routes = routes;
        this.random = random;
    }

    /** Completes a draft that has just taken the suspect. */
    TwinTest complete(Draft draft, Prospect suspect) {
        List<Prospect> fellows = suspect.loops ? otherLoops(suspect) : List.of();
        fellows.forEach(draft::add);
        int start = draft.actions().size();
        if (random.nextDouble() < ONE_STEP_ON) {
            draft.addPromisingStep(step -> step.reveal, random);
        }
        draft.addAll(routes.separator(draft.end(), twinOf(draft.end())));

        IntArrayList actions = draft.actions();
        long suspects = suspect.loops ? ~suspect.target.id : suspect.key;
        long aim = HashCommon.mix(suspects)
                + actions.subList(start, actions.size()).hashCode();
        double doubt =
                suspect.doubt() + fellows.stream().mapToDouble(Prospect::doubt).sum();
        draft.credit(WORTH * doubt * StrictMath.pow(PER_TRY, triesByAim.get(aim)));
        return new TwinTest(draft, aim);
    }

    void countTry(TwinTest test) {
        triesByAim.addTo(test.aim(), 1);
    }

    /** A hidden state usually keeps the loops of the state that it reads like, so one sequel tests them all. */
    private List<Prospect> otherLoops(Prospect suspect) {
        List<Prospect> loops = new ArrayList<>();
        for (Arrival edge : suspect.target.edges) {
            Prospect other = coverage.prospect(edge);
            if (other != null && other.loops && other != suspect) {
                loops.add(other);
            }
        }
        ListSampler.shuffle(random, loops);
        return loops;
    }

    private State twinOf(State state) {
        Lottery<State> twins = new Lottery<>(state, random);
        for (State other : labelling.liveStates()) {
            double likelihood = other == state ? 0 : 1;
            for (int action = 0; action < state.edges.length; action++) {
                likelihood *= other.symbol(action) == state.symbol(action) ? 1 : PER_DIFFERENCE;
            }
            twins.enter(other, likelihood);
        }
        labelling.history.charge(labelling.edgeCount() / 4);
        return twins.winner();
    }
}
