package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * Finds out whether the world is unreliable, with no need of a model. A finite deterministic world that is given the
 * same few actions over and over ends up repeating itself exactly. One that only nearly does has noise or slips.
 *
 * <p>A probe costs moves, so it is made only when learning goes badly: the homing word grows beyond reason, or
 * decisions keep being taken back.
 */
final class NoiseProbe {
    private static final int MIN_LENGTH = 160;
    private static final int MAX_LENGTH = 2000;
    /** A probe's length as a share of the history, when the homing word has grown too long. */
    private static final double ALARMED_SHARE = 0.15;
    /** The same, when there have only been retractions; and the history must have doubled. */
    private static final double ROUTINE_SHARE = 0.025;

    private static final int MIN_RETRACTIONS = 5;
    private static final int SPARE_HOMING_LENGTH = 5;
    /** One action settles soonest; a few show skipped actions, which one would hide. */
    private static final int LONG_WORD = 3;
    /** If more readings than this differ from the one a period before, there is no period. */
    private static final double MAX_GLITCH_SHARE = 0.3;

    private static final int MIN_REPEATS = 6;
    private static final double HEAVY_NOISE = 0.06;

    private final History history;
    private final UniformRandomProvider random;
    private int[] word = {};
    private int start;
    private int end;
    private int probes;
    private int homingLengthSeen;
    private int retractionsSeen;

    NoiseProbe(History history, UniformRandomProvider random) {
        this.history = history;
        this.random = random;
    }

    /** The lead that makes a reading believable, given the share of readings that are wrong. */
    static int quorumFor(double noise) {
        return noise == 0 ? 1 : noise < HEAVY_NOISE ? 3 : 4;
    }

    /** The probe's next action, or UNKNOWN if there is no call for one. */
    int nextAction(Hypothesis hypothesis) {
        if (word.length == 0 && hypothesis.labelling.quorum == 1) {
            consider(hypothesis);
        }
        return word.length == 0 ? UNKNOWN : word[(history.now() - start) % word.length];
    }

    private void consider(Hypothesis hypothesis) {
        int homingLength = hypothesis.landmarks.word().size();
        int retractions = hypothesis.blame.retractions();
        if (homingLength > homingLengthSeen
                && homingLength > SPARE_HOMING_LENGTH + 2 * Habits.bits(1.0 / (hypothesis.labelling.size() + 1))) {
            begin((int) (ALARMED_SHARE * history.now()));
        } else if (homingLength > 1
                && retractions >= retractionsSeen + MIN_RETRACTIONS
                && history.now() > Math.max(1.5 * end, MIN_LENGTH / ROUTINE_SHARE / 2)) {
            begin((int) (ROUTINE_SHARE * history.now()));
        } else {
            return;
        }
        homingLengthSeen = homingLength;
        retractionsSeen = retractions;
    }

    private void begin(int length) {
        word = random.ints(probes++ % 2 == 0 ? LONG_WORD : 1, 0, history.actionCount())
                .toArray();
        start = history.now();
        end = start + Math.max(MIN_LENGTH, Math.min(MAX_LENGTH, length));
    }

    /** Takes note of the ticks just gone by. Returns the share of wrong readings if they end a probe that found some. */
    double observe(boolean obeyed) {
        if (word.length == 0 || (obeyed && history.now() < end)) {
            return 0;
        }
        double noise = obeyed ? glitchRate() : 0;
        word = new int[0];
        return noise;
    }

    private double glitchRate() {
        int settled = start + (end - start) / 4;
        double least = MAX_GLITCH_SHARE;
        for (int period = word.length; period <= (end - settled) / 2; period += word.length) {
            int glitches = 0;
            for (int tick = settled + period; tick < end; tick++) {
                glitches += history.symbol(tick) == history.symbol(tick - period) ? 0 : 1;
            }
            history.charge(end - settled);
            if (glitches == 0) {
                return 0;
            }
            if (period * MIN_REPEATS <= end - settled) {
                least = Math.min(least, (double) glitches / (end - settled - period));
            }
        }
        // A wrong reading differs both from the one a period before and from the one a period after.
        return least < MAX_GLITCH_SHARE ? least / 2 : 0;
    }
}
