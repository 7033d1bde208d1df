package org.wander.learn.auto;

import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Trace;

/**
 * Finds out, with no model, whether a world only shuffles its values about. Repeating a word sends any finite world
 * round a cycle. A permutation world is on that cycle from the first repeat, while a typical machine takes about as long
 * to reach its cycle as to go round it.
 */
final class CycleProbe {
    /** A period is believed when this many repeats read as those a period before. */
    private static final int CONFIRMATIONS = 24;

    /** A machine starts on a cycle by luck about once in the cycle's length. These are the odds against luck to reach. */
    private static final int CONVINCING_ODDS = 200;

    private static final int MAX_REPEATS = 1000;
    private static final int MAX_ROUNDS = 3;

    private final Trace trace;
    private final UniformRandomProvider random;
    private int[] word = {};
    private int start;
    private int rounds;
    private long odds = 1;

    CycleProbe(Trace trace, UniformRandomProvider random) {
        this.trace = trace;
        this.random = random;
    }

    boolean isOn() {
        return word.length > 0;
    }

    boolean foundPermutation() {
        return odds >= CONVINCING_ODDS;
    }

    /** Begins the probe, unless it has been made. */
    void begin() {
        if (rounds == 0) {
            beginRound();
        }
    }

    int nextAction() {
        return actionAt(trace.length());
    }

    /** Takes in the latest tick. */
    void update() {
        int ticks = trace.length() - start;
        if (!isOn() || ticks == 0) {
            return;
        }
        int last = trace.length() - 1;
        int repeats = ticks / word.length;
        if (trace.action(last) != actionAt(last) || trace.breaksBefore(last) || repeats > MAX_REPEATS) {
            end();
        } else if (ticks % word.length == 0) {
            period(repeats).ifPresent(period -> endRound(period, repeats));
        }
    }

    private void beginRound() {
        word = random.ints(++rounds, 0, trace.actionCount()).toArray();
        start = trace.length();
    }

    private void endRound(int period, int repeats) {
        boolean beganOnCycle = recurs(period, period, repeats);
        odds = beganOnCycle ? odds * period : 0;
        if (beganOnCycle && !foundPermutation() && rounds < MAX_ROUNDS) {
            beginRound();
        } else {
            end();
        }
    }

    private void end() {
        word = new int[0];
    }

    private OptionalInt period(int repeats) {
        return IntStream.rangeClosed(1, repeats - CONFIRMATIONS)
                .filter(period -> recurs(period, repeats - CONFIRMATIONS, repeats))
                .findFirst();
    }

    private boolean recurs(int period, int fromRepeat, int toRepeat) {
        return IntStream.range(fromRepeat, toRepeat)
                .allMatch(repeat -> valueAfter(repeat) == valueAfter(repeat - period));
    }

    /** The first sensor stands for them all, since their periods together can be far longer than any one. */
    private int valueAfter(int repeat) {
        return trace.value(start + (repeat + 1) * word.length - 1, 0);
    }

    private int actionAt(int tick) {
        return word[(tick - start) % word.length];
    }
}
