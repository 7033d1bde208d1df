package org.wander.learn.states;

import org.jspecify.annotations.Nullable;

/**
 * Follows the robot through an unreliable world by Viterbi's algorithm: for each state, the cheapest story of wrong
 * readings and skipped actions that ends there. The labels give up at two odd readings in a row; this does not, and
 * its best story also says how common each kind of fault is.
 */
final class Tracker {
    private static final int NOISE_BITS = 6;
    private static final int SLIP_BITS = 7;
    private static final int JUMP_BITS = 32;
    /** A kind of fault is reported if it has this share of all faults, since a few of one can pass for the other. */
    private static final double MIN_SHARE = 0.25;

    private record Story(State state, int bits, int wrongValues, int slips) {}

    private final Labelling labelling;
    private final History history;
    private @Nullable Story[] stories = {};
    private @Nullable Story best;
    private int edgeChanges;
    private int start;
    private int tick;

    Tracker(Labelling labelling) {
        this.labelling = labelling;
        history = labelling.history;
    }

    /** The likeliest state, or null if there has not been time to tell since the hypothesis last changed. */
    @Nullable
    State current() {
        return best == null || edgeChanges != labelling.edgeChanges() ? null : best.state();
    }

    /** The chance that one sensor's value is wrong. */
    double noise() {
        return best == null ? 0 : rate(best.wrongValues(), best) / history.sensorCount();
    }

    double slips() {
        return best == null ? 0 : rate(best.slips(), best);
    }

    private double rate(int count, Story story) {
        return count < MIN_SHARE * (story.wrongValues() + story.slips()) ? 0 : (double) count / (tick - start);
    }

    void catchUp() {
        if (edgeChanges != labelling.edgeChanges() || history.breaksBefore(tick)) {
            edgeChanges = labelling.edgeChanges();
            start = history.now();
            tick = start;
            best = null;
        }
        for (; tick < history.now(); tick++) {
            if (best == null) {
                stories = new Story[labelling.states().size()];
                State label = labelling.label(tick);
                best = label == null ? null : new Story(label, 0, 0, 0);
                start = tick;
            }
            if (best != null) {
                step(best);
            }
        }
    }

    private void step(Story leader) {
        @Nullable Story[] before = stories;
        stories = new Story[labelling.states().size()];
        best = null;
        extend(leader, leader.bits());
        State label = labelling.label(tick);
        if (label != null) {
            extend(new Story(label, leader.bits() + JUMP_BITS, leader.wrongValues(), leader.slips()), leader.bits());
        }
        history.charge(before.length);
        for (Story story : before) {
            if (story != null && story.bits() <= leader.bits() + JUMP_BITS) {
                extend(story, leader.bits());
            }
        }
    }

    private void extend(Story story, int base) {
        Arrival edge = story.state().edges[history.action(tick)];
        int bits = story.bits() - base;
        if (edge.target != null) {
            int wrong = 0;
            for (int sensor = 0; edge.symbol != history.symbol(tick) && sensor < history.sensorCount(); sensor++) {
                wrong += history.valueOf(edge.symbol, sensor) == history.valueOf(history.symbol(tick), sensor) ? 0 : 1;
            }
            offer(new Story(edge.target, bits + wrong * noiseBits(story), story.wrongValues() + wrong, story.slips()));
        }
        if (history.repeatsReading(tick)) {
            offer(new Story(story.state(), bits + slipBits(story), story.wrongValues(), story.slips() + 1));
        }
    }

    /** Whichever fault a story has needed less often so far is the dearer. */
    private int noiseBits(Story story) {
        int whichValue = history.sensorCount() > 1 ? 0 : log2(history.readingCount() - 1);
        return NOISE_BITS + whichValue + extraBits(story.wrongValues(), story.slips());
    }

    private static int slipBits(Story story) {
        return SLIP_BITS + extraBits(story.slips(), story.wrongValues());
    }

    private static int extraBits(int count, int otherCount) {
        return log2(otherCount / (count + 1) + 1);
    }

    private static int log2(int number) {
        return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(Math.max(1, number));
    }

    private void offer(Story story) {
        Story known = stories[story.state().id];
        if (known == null || story.bits() < known.bits()) {
            stories[story.state().id] = story;
            best = best == null || story.bits() < best.bits() ? story : best;
        }
    }
}
