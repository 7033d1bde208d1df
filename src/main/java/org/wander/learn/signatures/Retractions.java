package org.wander.learn.signatures;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.apache.commons.rng.UniformRandomProvider;

/** When the same actions have read differently from what was taken for one state, finds a decision to take back. */
final class Retractions {
    private static final int MAX_WITNESSES = 2000;
    /** Labels depend on one another, so blame can go in circles. After this many retractions it is left to chance. */
    static final int STUBBORN = 2;

    private final Stretch history;
    private final Labelling labelling;
    private final Provenance provenance;
    private final HomingTree landmarks;
    private final Errands errands;
    private final UniformRandomProvider random;
    private int retractions;

    Retractions(Labelling labelling, HomingTree landmarks, Errands errands, UniformRandomProvider random) {
        this.labelling = labelling;
        this.landmarks = landmarks;
        this.errands = errands;
        this.random = random;
        history = labelling.history;
        provenance = labelling.provenance;
    }

    int retractions() {
        return retractions;
    }

    /**
     * Some ticks read one way after the odd moment, and another after each of the others. Goes back to where the odd
     * run parted from those most like it. If they met at a landmark on the way, that is at fault.
     */
    void assign(int odd, IntArrayList others, int length) {
        int[] witnesses = others.subList(Math.max(0, others.size() - MAX_WITNESSES), others.size())
                .toIntArray();
        int[] shared = Arrays.stream(witnesses)
                .map(other -> provenance.sharedPast(odd, other))
                .toArray();
        int depth = Arrays.stream(shared).max().orElseThrow();
        for (int back = 0; back <= depth; back++) {
            Arrival landmark = labelling.landmark(odd - back);
            int sharing = 0;
            for (int i = 0; landmark != null && i < shared.length; i++) {
                sharing += shared[i] >= back && labelling.landmark(witnesses[i] - back) == landmark ? 1 : 0;
            }
            if (landmark != null && sharing > 0) {
                landmarks.refute(landmark, history.actions(odd - back, odd + length));
                return;
            }
        }
        IntArrayList closest = new IntArrayList();
        Set<Arrival> reasons = new HashSet<>();
        int support = 0;
        for (int i = 0; i < shared.length; i++) {
            Arrival reason = shared[i] == depth ? provenance.reason(witnesses[i] - depth) : null;
            if (reason != null) {
                closest.add(witnesses[i] - depth);
                support += reasons.add(reason) ? reason.moments.size() : 0;
            }
        }
        if (!closest.isEmpty()) {
            int other = closest.getInt(random.nextInt(closest.size()));
            if (!errands.areWorthwhile() || !blameGuess(odd - depth, other, support, depth + length)) {
                blameEither(odd - depth, other, support, depth + length);
            }
        }
    }

    /** Founding edges are never wrong, so this looks past them on both sides for the less used guess. */
    private boolean blameGuess(int odd, int other, int support, int length) {
        int oddFoundation = provenance.foundation(odd);
        int otherFoundation = provenance.foundation(other);
        Arrival first = provenance.reason(oddFoundation);
        Arrival second = provenance.reason(otherFoundation);
        if (first == null
                || second == null
                || first == second
                || first.retractions + second.retractions >= 2 * STUBBORN) {
            return false;
        }
        boolean firstIsGuess = !provenance.isCertain(odd) && !first.isFounder();
        boolean secondIsGuess = !provenance.isCertain(other) && !second.isFounder();
        if (firstIsGuess && (!secondIsGuess || first.moments.size() <= Math.max(support, second.moments.size()))) {
            retract(first, oddFoundation, odd + length);
        } else if (secondIsGuess) {
            retract(second, otherFoundation, other + length);
        }
        return firstIsGuess || secondIsGuess;
    }

    private void blameEither(int odd, int other, int support, int length) {
        Arrival first = provenance.reason(odd);
        Arrival second = provenance.reason(other);
        if (first == null || second == null) {
            return;
        }
        boolean blamesOdd = first.moments.size() <= support;
        Arrival culprit = blamesOdd ? first : second;
        int moment = blamesOdd ? odd : other;
        if (culprit.retractions < STUBBORN) {
            retract(culprit, moment, moment + length);
        } else {
            blameByChance(odd, other, length);
        }
    }

    /** One run may have gone astray before the two parted, so half of the time the blame goes further back. */
    private void blameByChance(int odd, int other, int length) {
        boolean looksBack = random.nextBoolean();
        int spared = random.nextInt(looksBack ? 2 : 3);
        int[] sides = {odd, other};
        for (int i = 0; i < sides.length; i++) {
            int moment = looksBack ? provenance.weakestGuess(sides[i]) : sides[i];
            Arrival reason = provenance.reason(moment);
            if (i != spared && reason != null) {
                retract(reason, moment, sides[i] + length);
            }
        }
    }

    private void retract(Arrival arrival, int moment, int end) {
        demandRepeat(arrival, moment, end);
        reopen(arrival, end - moment);
    }

    /** Has the run from one of an arrival's moments to a later one made again, before the arrival is next decided. */
    void demandRepeat(Arrival arrival, int moment, int end) {
        BasisState source = errands.areWorthwhile() ? arrival.source : null;
        if (source != null && !provenance.isCertain(moment - 1)) {
            errands.add(source, history.actions(moment - 1, end), arrival);
        } else if (source == null || arrival.retractions > 0) {
            arrival.owed = history.actions(moment, end);
        }
    }

    /** Takes back the target of an arrival, for what a run of so many ticks from it showed. */
    void reopen(Arrival arrival, int runLength) {
        history.widenHorizon(runLength);
        retractions++;
        arrival.retractions++;
        arrival.visits = 0;
        arrival.vetted = false;
        arrival.formerTarget = arrival.target;
        labelling.setTarget(arrival, null);
    }
}
