package org.wander.learn.testing;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Cycles;
import org.wander.learn.Trace;
import org.wander.model.Model;
import org.wander.model.Simulator;

/**
 * Checks that what a model puts down to faults is really chance. A finite world without chance that is given the same few
 * actions over and over ends up repeating itself exactly, and one with faults does not.
 */
final class ChanceTest implements Level {
    private static final int WORD_LENGTH = 4;
    /** A spell is long enough to expect this many faults, within bounds. */
    private static final double FAULTS_PER_SPELL = 8;

    private static final int SHORTEST_SPELL = 1000;
    private static final int LONGEST_SPELL = 20_000;
    /** A count can make one spell look irregular, by a long cycle or a long way into it. */
    private static final int SPELLS_TO_SHOW_CHANCE = 2;

    private static final int SPELLS_TO_RULE_OUT = 5;
    private static final int DRAFTS = 10;
    private static final int NONE = -1;

    private final Trace trace;
    private final UniformRandomProvider random;
    private final DoubleSupplier faultRate;
    private int length = SHORTEST_SPELL;
    private int start = NONE;
    private int irregular;
    private int regular;

    ChanceTest(Trace trace, DoubleSupplier faultRate, UniformRandomProvider random) {
        this.trace = trace;
        this.random = random;
        this.faultRate = faultRate;
    }

    @Override
    public IntList nextTest(Model here) {
        if (start != NONE && endsInCycle()) {
            regular++;
        } else if (start != NONE) {
            irregular++;
        }
        if (faultRate.getAsDouble() == 0 || irregular == SPELLS_TO_SHOW_CHANCE || hasRuledOutChance()) {
            return IntList.of();
        }
        length = (int) Math.clamp(FAULTS_PER_SPELL / faultRate.getAsDouble(), SHORTEST_SPELL, LONGEST_SPELL);
        start = trace.length();
        IntList actions = trace.costs().affordable(IntArrayList.toList(IntStream.range(0, trace.actionCount())));
        IntList word = Stream.generate(() -> Walks.uniform(actions, WORD_LENGTH, random))
                .limit(DRAFTS)
                .max(Comparator.comparingInt(draft -> liveliness(here, draft)))
                .orElseThrow();
        return Walks.laps(word, length / WORD_LENGTH);
    }

    /** How often the reading should change. A skipped action shows only where it would. */
    private static int liveliness(Model here, IntList word) {
        Simulator simulator = here.simulator();
        int[] reading = new int[here.sensorCount()];
        int changes = 0;
        for (int action : Walks.laps(word, DRAFTS)) {
            int[] before = reading.clone();
            simulator.step(action, reading);
            changes += Arrays.equals(before, reading) ? 0 : 1;
        }
        return changes;
    }

    /** The first quarter of the spell is left for the world to settle. */
    private boolean endsInCycle() {
        int settled = start + length / 4;
        int end = start + length / WORD_LENGTH * WORD_LENGTH;
        return Cycles.isCycle(trace::readingId, (end - settled) / 2, settled, end);
    }

    @Override
    public void abandon(int movesUnmade) {
        start = NONE;
    }

    boolean hasRuledOutChance() {
        return regular == SPELLS_TO_RULE_OUT;
    }

    @Override
    public String quarry() {
        return "misses that are not chance, by repeating a few actions";
    }

    @Override
    public long movesLeft() {
        return faultRate.getAsDouble() == 0
                ? 0
                : (long) length * Math.max(0, SPELLS_TO_SHOW_CHANCE - irregular - (start == NONE ? 0 : 1));
    }

    @Override
    public boolean counts() {
        return true;
    }

    @Override
    public boolean suitsAnyCopy() {
        return false;
    }
}
