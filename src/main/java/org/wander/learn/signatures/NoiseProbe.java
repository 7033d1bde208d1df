package org.wander.learn.signatures;

import static org.wander.model.Model.UNKNOWN;

import java.util.stream.IntStream;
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
    private static final int MAX_LENGTH = 1000;
    /** A probe's length as a share of the history, when the homing word has grown too long. */
    private static final double ALARMED_SHARE = 0.08;
    /** The same, when there have only been retractions. */
    private static final double ROUTINE_SHARE = 0.025;
    /** The factors by which the homing word, or the history, must have grown since the last probe. */
    private static final double ALARM_GROWTH = 1.25;

    private static final double ROUTINE_GROWTH = 1.5;
    /** Retractions are no cause for a probe while learning has taken fewer moves than this. */
    private static final int USUAL_MOVES_PER_EDGE = 32;

    private static final int MIN_RETRACTIONS = 5;
    private static final int SPARE_HOMING_LENGTH = 6;
    /** One action settles soonest; a few show skipped actions, which one would hide. */
    private static final int LONG_WORD = 4;

    private static final int SHORT_WORD_EVERY = 3;
    private static final int DRAFTS = 20;
    /** If more readings than this differ from the one a period before, there is no period. */
    private static final double MAX_GLITCH_SHARE = 0.3;

    /** A large world may take long to settle, so glitches count only if one comes after this many repeats. */
    private static final int RHYTHM = 18;

    private static final int MIN_REPEATS = 6;

    private final MachineHypothesis hypothesis;
    private final Stretch history;
    private final UniformRandomProvider random;
    private int[] word = {};
    private int start;
    private int end;
    private int probes;
    private double noiseFound;
    private int homingLengthSeen;
    private int retractionsSeen;

    NoiseProbe(MachineHypothesis hypothesis, UniformRandomProvider random) {
        this.hypothesis = hypothesis;
        history = hypothesis.labelling.history;
        this.random = random;
    }

    /** The probe's next action, or UNKNOWN if there is no call for one. */
    int nextAction() {
        if (word.length == 0) {
            consider();
        }
        return word.length == 0 ? UNKNOWN : word[(history.now() - start) % word.length];
    }

    private void consider() {
        int homingLength = hypothesis.landmarks.word().size();
        int retractions = hypothesis.blame.retractions();
        if (homingLength > ALARM_GROWTH * homingLengthSeen
                && homingLength > SPARE_HOMING_LENGTH + 2 * hypothesis.labelling.bitsToNameState()) {
            homingLengthSeen = homingLength;
            begin((int) (ALARMED_SHARE * history.now()));
        } else if (homingLength > 1
                && retractions >= retractionsSeen + MIN_RETRACTIONS
                && history.now() > USUAL_MOVES_PER_EDGE * hypothesis.labelling.edgeCount()
                && history.now() > Math.max(ROUTINE_GROWTH * end, MIN_LENGTH / ROUTINE_SHARE)) {
            retractionsSeen = retractions;
            begin((int) (ROUTINE_SHARE * history.now()));
        }
    }

    private void begin(int length) {
        start = history.now();
        int wordLength = Math.min(start, probes++ % SHORT_WORD_EVERY == 1 ? 1 : LONG_WORD);
        int best = start - wordLength;
        for (int i = 0; i < DRAFTS; i++) {
            int other = random.nextInt(start - wordLength + 1);
            best = liveliness(other, wordLength) > liveliness(best, wordLength) ? other : best;
        }
        word = history.actions(best, best + wordLength).toIntArray();
        end = start + Math.clamp(length, MIN_LENGTH, MAX_LENGTH);
    }

    /** The number of different readings in some ticks. A skipped action shows only where the reading would change. */
    private long liveliness(int from, int length) {
        return IntStream.range(from, from + length)
                .map(tick -> history.readingOf(history.symbol(tick)))
                .distinct()
                .count();
    }

    /** Takes note of the ticks just gone by. */
    void observe(boolean obeyed) {
        if (word.length == 0 || (obeyed && history.now() < end)) {
            return;
        }
        if (!obeyed && history.now() > start + MIN_LENGTH / 8) {
            // It was cut short by someone else's moves, so the call for it stands.
            homingLengthSeen = 0;
            retractionsSeen = 0;
            end = 0;
        }
        noiseFound = obeyed ? glitchRate() : 0;
        word = new int[0];
    }

    /** The share of readings that the last probe found to be wrong. */
    double noiseFound() {
        return noiseFound;
    }

    private double glitchRate() {
        int settled = start + (end - start) / 4;
        double least = MAX_GLITCH_SHARE;
        for (int period = word.length; period <= (end - settled) / 2; period += word.length) {
            int glitches = 0;
            int streak = 0;
            boolean brokeRhythm = false;
            for (int tick = start + period; tick < end; tick++) {
                boolean repeats = history.symbol(tick) == history.symbol(tick - period);
                glitches += repeats || tick < settled + period ? 0 : 1;
                brokeRhythm |= !repeats && streak >= RHYTHM;
                streak = repeats ? streak + 1 : 0;
            }
            history.charge(end - settled);
            if (glitches == 0) {
                return 0;
            }
            if (brokeRhythm && period * MIN_REPEATS <= end - settled) {
                least = Math.min(least, (double) glitches / (end - settled - period));
            }
        }
        // A wrong reading differs both from the one a period before and from the one a period after.
        return least < MAX_GLITCH_SHARE ? least / 2 : 0;
    }
}
