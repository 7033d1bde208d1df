package org.wander.learn.states;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.BitSet;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Searches a world that has so far seemed to have one state, where there is no model to aim with. Each action ends as
 * many never-tried words as it can, as in a de Bruijn sequence, which opens a lock sooner than random actions do.
 */
final class FreshWords {
    /** Words are looked at up to this many actions longer than those that there has been time to try all of. */
    private static final int EXTRA_LENGTH = 2;

    private static final int SLOTS = 1 << 22;

    private final History history;
    private final UniformRandomProvider random;
    private final BitSet tried = new BitSet();
    private int counted;

    FreshWords(History history, UniformRandomProvider random) {
        this.history = history;
        this.random = random;
    }

    int nextAction() {
        int actionCount = history.actionCount();
        int longest =
                EXTRA_LENGTH + (int) (StrictMath.log(history.now() + 1) / StrictMath.log(Math.max(2, actionCount)));
        for (; counted < history.now(); counted++) {
            freshness(counted, history.action(counted), longest + 1, true);
        }
        int offset = random.nextInt(actionCount);
        int best = offset;
        int most = 0;
        for (int i = 0; i < actionCount; i++) {
            int action = (offset + i) % actionCount;
            int fresh = freshness(history.now(), action, longest, false);
            if (fresh > most) {
                most = fresh;
                best = action;
            }
        }
        return best;
    }

    /** The number of untried words that the action would end at the tick. */
    private int freshness(int tick, int action, int longest, boolean taken) {
        history.charge(longest);
        int fresh = 0;
        long word = action;
        for (int length = 1; length <= Math.min(longest, tick); length++) {
            word = HashCommon.mix(word + 1);
            int slot = (int) word & (SLOTS - 1);
            fresh += tried.get(slot) ? 0 : 1;
            if (taken) {
                tried.set(slot);
            }
            word += history.action(tick - length);
        }
        return fresh;
    }
}
