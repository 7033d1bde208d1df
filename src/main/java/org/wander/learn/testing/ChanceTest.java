package org.wander.learn.testing;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Trace;
import org.wander.model.Model;

/**
 * Checks that what a model puts down to faults is really chance. A finite world without chance that is given the same few
 * actions over and over ends up repeating itself exactly, and one with faults does not.
 */
final class ChanceTest implements Level {
    private static final int WORD_LENGTH = 4;
    /** A spell is long enough to expect this many faults, within bounds. */
    private static final double FAULTS_PER_SPELL = 8;

    private static final int SHORTEST_SPELL = 400;
    private static final int LONGEST_SPELL = 20_000;
    private static final int SPELLS_TO_RULE_OUT = 4;

    private final Trace trace;
    private final UniformRandomProvider random;
    private final DoubleSupplier faultRate;
    private int length = SHORTEST_SPELL;
    private int spells;
    private boolean sawChance;

    ChanceTest(Trace trace, DoubleSupplier faultRate, UniformRandomProvider random) {
        this.trace = trace;
        this.random = random;
        this.faultRate = faultRate;
    }

    @Override
    public IntList nextTest(Model here) {
        sawChance = spells > 0 && isWholeSpell() && !endsInCycle();
        if (sawChance || spells++ == SPELLS_TO_RULE_OUT) {
            return IntList.of();
        }
        length = (int) Math.max(SHORTEST_SPELL, Math.min(LONGEST_SPELL, FAULTS_PER_SPELL / faultRate.getAsDouble()));
        IntList actions = IntArrayList.toList(IntStream.range(0, trace.actionCount()));
        return Walks.laps(Walks.uniform(actions, WORD_LENGTH, random), length / WORD_LENGTH);
    }

    private boolean isWholeSpell() {
        return IntStream.range(trace.length() - length * 3 / 4, trace.length())
                .allMatch(tick -> trace.action(tick) == trace.action(tick - WORD_LENGTH));
    }

    /** The first quarter of the spell is left for the world to settle. */
    private boolean endsInCycle() {
        int settled = trace.length() - length * 3 / 4;
        return IntStream.rangeClosed(1, length * 3 / 8)
                .anyMatch(period -> IntStream.range(settled + period, trace.length())
                        .allMatch(tick -> trace.readingId(tick) == trace.readingId(tick - period)));
    }

    boolean hasRuledOutChance() {
        return !sawChance && spells > SPELLS_TO_RULE_OUT;
    }

    @Override
    public long movesLeft() {
        return spells == 0 ? length : 0;
    }

    @Override
    public boolean counts() {
        return true;
    }
}
