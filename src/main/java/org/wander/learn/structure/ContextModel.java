package org.wander.learn.structure;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.wander.learn.Bits;
import org.wander.learn.Trace;
import org.wander.learn.Work;

/**
 * How well the last few ticks foretell the next, by counting what followed them before (prediction by partial matching,
 * with Witten and Bell's smoothing). It needs no states, so it can judge a view of the trace before anything is learned.
 */
final class ContextModel {
    static final int DEPTH = 5;

    /** The weight of the shorter context for each different outcome of the longer. Most outcomes are certain. */
    private static final double ESCAPE = 0.7;

    private static final int WORK_PER_CONTEXT = 8;

    private final Trace trace;
    private final Work work;

    ContextModel(Trace trace, Work work) {
        this.trace = trace;
        this.work = work;
    }

    /** The bits that the outcomes of these ticks take, given their actions and the earlier ones among them. */
    double bits(IntList ticks, IntUnaryOperator outcome, int depth) {
        return bits(ticks, outcome, outcome, tick -> true, depth);
    }

    /** The same with another view of the earlier ticks, and for only some of the outcomes. */
    double bits(IntList ticks, IntUnaryOperator seen, IntUnaryOperator outcome, IntPredicate isCoded, int depth) {
        Long2IntOpenHashMap counts = new Long2IntOpenHashMap(2 * ticks.size());
        long[] symbols = ticks.intStream()
                .mapToLong(tick -> (long) seen.applyAsInt(tick) * trace.actionCount() + trace.action(tick))
                .toArray();
        double bits = 0;
        for (int i = 0; i < symbols.length; i++) {
            int tick = ticks.getInt(i);
            long context = HashCommon.mix(trace.action(tick) + 1L);
            long read = outcome.applyAsInt(tick) + 3L;
            double chance = 1.0 / trace.distinctReadings();
            for (int back = 0; back <= Math.min(depth, i) && isCoded.test(tick); back++) {
                int met = counts.addTo(context, 1);
                int agreed = counts.addTo(context + read, 1);
                double escapes = ESCAPE * counts.addTo(context + 1, agreed == 0 ? 1 : 0);
                work.add(WORK_PER_CONTEXT);
                if (met == 0) {
                    break;
                }
                chance = (agreed + escapes * chance) / (met + escapes);
                context = back < i ? HashCommon.mix(HashCommon.mix(context) + symbols[i - 1 - back]) : context;
            }
            bits += isCoded.test(tick) ? Bits.of(chance) : 0;
        }
        return bits;
    }
}
