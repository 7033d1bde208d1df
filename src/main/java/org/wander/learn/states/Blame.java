package org.wander.learn.states;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import org.apache.commons.rng.UniformRandomProvider;

/** When the same actions have read differently from what was taken for one state, finds a decision to take back. */
final class Blame {
    private static final int MAX_WITNESSES = 2000;
    private static final int STUBBORN = 2;
    private static final int DEADLOCK = 24;

    private final History history;
    private final Labelling labelling;
    private final Landmarks landmarks;
    private final UniformRandomProvider random;
    int count;

    Blame(History history, Labelling labelling, Landmarks landmarks, UniformRandomProvider random) {
        this.history = history;
        this.labelling = labelling;
        this.landmarks = landmarks;
        this.random = random;
    }

    /** The number of ticks before two moments for which the robot took the same edges. */
    int sharedPast(int first, int second) {
        int length = 0;
        while (labelling.edge(first - length) != null
                && labelling.edge(first - length) == labelling.edge(second - length)) {
            length++;
        }
        history.work += 4 + 4L * length;
        return length;
    }

    /** The actions of some length read one way after the odd moment, and another after all the others. */
    void assign(int odd, IntArrayList others, int length) {
        count++;
        int from = Math.max(0, others.size() - MAX_WITNESSES);
        int[] shared = new int[others.size() - from];
        Arrays.setAll(shared, i -> sharedPast(odd, others.getInt(from + i)));
        int[] sorted = shared.clone();
        Arrays.sort(sorted);
        int quorum = Math.min(labelling.quorum, sorted.length);
        int depth = sorted[sorted.length - quorum];
        for (int back = 0; back <= depth; back++) {
            Arrival landmark = labelling.landmark(odd - back);
            int sharing = 0;
            for (int i = 0; landmark != null && i < shared.length; i++) {
                sharing += shared[i] >= back && labelling.landmark(others.getInt(from + i) - back) == landmark ? 1 : 0;
            }
            if (landmark != null && sharing >= quorum) {
                landmarks.refute(landmark, history.actions(odd - back, odd + length));
                return;
            }
        }
        IntArrayList closest = new IntArrayList();
        Set<Arrival> reasons = new LinkedHashSet<>();
        for (int i = 0; i < shared.length; i++) {
            if (shared[i] == depth) {
                closest.add(others.getInt(from + i) - depth);
                reasons.add(labelling.reason(closest.topInt()));
            }
        }
        int support = reasons.stream()
                .mapToInt(reason -> reason == null ? 0 : reason.moments.size())
                .sum();
        choose(odd - depth, closest.getInt(random.nextInt(closest.size())), support, depth + length);
    }

    private void choose(int odd, int other, int support, int length) {
        history.widenHorizon(length);
        Arrival first = labelling.reason(odd);
        Arrival second = labelling.reason(other);
        if (first == null || second == null) {
            return;
        }
        if (first.retractions + second.retractions > DEADLOCK
                && refuteLandmarkBefore(random.nextBoolean() ? odd : other, length)) {
            first.retractions = STUBBORN;
            second.retractions = STUBBORN;
            return;
        }
        boolean blameFirst = first.moments.size() <= support;
        boolean blameSecond = !blameFirst;
        if ((blameFirst ? first : second).retractions >= STUBBORN) {
            int choice = random.nextInt(3);
            blameFirst = choice != 0;
            blameSecond = choice != 1;
        }
        if (blameFirst) {
            retract(first, odd, length);
        }
        if (blameSecond && second.target != null) {
            retract(second, other, length);
        }
    }

    private boolean refuteLandmarkBefore(int moment, int length) {
        for (int at = moment; at > Math.max(0, moment - history.horizon()); at--) {
            Arrival landmark = labelling.landmark(at);
            if (landmark != null && landmarks.isCurrent(landmark)) {
                landmarks.refute(landmark, history.actions(at, moment + length));
                return true;
            }
        }
        return false;
    }

    private void retract(Arrival arrival, int moment, int length) {
        arrival.retractions++;
        arrival.tests = 0;
        arrival.owed = history.actions(moment, moment + length);
        arrival.owedMoment = moment;
        arrival.replaysOwed = arrival.retractions > 0 ? labelling.quorum : 0;
        labelling.setTarget(arrival, null);
    }
}
