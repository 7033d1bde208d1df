package org.wander.learn.signatures;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Many devices have an action that is nearly a reset: its reading alone tells the state. This finds it. */
final class ResetFinder {
    /** Changing the homing action costs moves, so a new one must be this much better. */
    private static final double INCUMBENCY = 1.5;

    private final Labelling labelling;
    private final Stretch history;
    private final BitSet ruledOut = new BitSet();

    ResetFinder(Labelling labelling) {
        this.labelling = labelling;
        history = labelling.history;
        IntStream.range(0, history.actionCount())
                .filter(history.costs()::isDear)
                .forEach(this::ruleOut);
    }

    void ruleOut(int action) {
        ruledOut.set(action);
    }

    /** The unrefuted action that has been tried most and has the fewest readings, or UNKNOWN. */
    int best(int incumbent) {
        IntArrayList[] moments = new IntArrayList[history.symbolCount()];
        Arrays.setAll(moments, symbol -> new IntArrayList());
        for (int tick = 0; tick < labelling.now(); tick++) {
            moments[history.symbol(tick)].add(tick + 1);
        }
        history.charge(labelling.now());
        int[] agreements = new int[history.actionCount()];
        int[] readings = new int[history.actionCount()];
        for (int symbol = 0; symbol < moments.length; symbol++) {
            int action = history.actionOf(symbol);
            if (!ruledOut.get(action) && !moments[symbol].isEmpty()) {
                ObservationTree.Audit audit = new ObservationTree(history, moments[symbol]).audit();
                ruledOut.set(action, audit.disagreement() != null);
                agreements[action] += audit.agreements();
                readings[action]++;
            }
        }
        int best = UNKNOWN;
        double bestMerit = 0;
        for (int action = 0; action < agreements.length; action++) {
            double merit = (agreements[action] + 1.0) / Math.max(1, readings[action] * readings[action]);
            merit *= action == incumbent ? INCUMBENCY : 1;
            if (!ruledOut.get(action) && merit > bestMerit) {
                bestMerit = merit;
                best = action;
            }
        }
        return best;
    }
}
