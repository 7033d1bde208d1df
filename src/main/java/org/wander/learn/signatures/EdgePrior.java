package org.wander.learn.signatures;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What this world's edges tend to be like, counted from those found so far: what an action usually reads, whether it
 * then stays put, and where it usually leads. These chances are the prior for every edge still in question. States are
 * given by number, and UNKNOWN as a target means a state not yet found.
 */
final class EdgePrior {
    /** The number of imagined edges by which a small sample leans on a broader one. */
    private static final double BACK_OFF = 2.5;

    private static final double FIRST_LOOP_CHANCE = 0.3;
    private static final double COMMON_LOOP_SHARE = 0.2;
    /** The Pitman-Yor discount: a target seen once says little, one seen twice says much. */
    private static final double DISCOUNT = 0.7;
    /** A symbol with more targets than this has no usual ones. */
    private static final int MAX_USUAL_TARGETS = 24;

    private static final double MAX_NOVELTY = 0.5;
    private static final double MIN_NOVELTY = 0.01;
    /** For each new state that is seen to be new, about one more passes for a known twin at first. */
    private static final double NEW_PER_FOUND = 2;

    private static final int SHORTEST_MEMORY = 8;
    private static final double MEMORY_SHARE = 1.0 / 16;

    private final Stretch history;
    private final GrowingInts outputsBySymbol = new GrowingInts();
    private final GrowingInts outputsByAction = new GrowingInts();
    private final GrowingInts outputsByReading = new GrowingInts();
    private final GrowingInts loopsBySymbol = new GrowingInts();
    private final GrowingInts loopsByAction = new GrowingInts();
    private final GrowingInts exitsBySymbol = new GrowingInts();
    private final GrowingInts exitsByAction = new GrowingInts();
    private final List<Int2IntOpenHashMap> targetsBySymbol = new ArrayList<>();
    /** These count each symbol that leads to a target once, however many edges it has. */
    private final List<Int2IntOpenHashMap> targetsByReading = new ArrayList<>();

    private final GrowingInts waysByReading = new GrowingInts();
    private final GrowingInts waysIn = new GrowingInts();

    private int outputs;
    private int loops;
    private int exits;
    private int allWaysIn;
    private int enteredStates;
    private int decisions;
    /** The share of recent decisions that found a new state. */
    private double novelty = MAX_NOVELTY;

    EdgePrior(Stretch history) {
        this.history = history;
    }

    void countOutput(int symbol, int change) {
        outputsBySymbol.add(symbol, change);
        outputsByAction.add(history.actionOf(symbol), change);
        outputsByReading.add(history.readingOf(symbol), change);
        outputs += change;
    }

    void countTarget(int state, int symbol, int target, int change) {
        if (target == state) {
            loopsBySymbol.add(symbol, change);
            loopsByAction.add(history.actionOf(symbol), change);
            loops += change;
            return;
        }
        exitsBySymbol.add(symbol, change);
        exitsByAction.add(history.actionOf(symbol), change);
        exits += change;
        if (tally(targetsOf(symbol), target, change)) {
            tally(table(targetsByReading, history.readingOf(symbol)), target, change);
            waysByReading.add(history.readingOf(symbol), change);
            int ways = waysIn.add(target, change);
            allWaysIn += change;
            enteredStates += Integer.signum(ways) - Integer.signum(ways - change);
        }
    }

    void countDecision(boolean foundNewState) {
        decisions++;
        novelty += ((foundNewState ? 1 : 0) - novelty) / (SHORTEST_MEMORY + decisions * MEMORY_SHARE);
    }

    /** The chance that the symbol's action gives its reading, in a state of which nothing is known. */
    double outputChance(int symbol) {
        double anywhere =
                (outputsByReading.get(history.readingOf(symbol)) + 1.0) / (outputs + history.readingCount() + 1);
        return smooth(outputsBySymbol.get(symbol), outputsByAction.get(history.actionOf(symbol)), anywhere);
    }

    /**
     * Where many actions leave the state as it is, as in most protocols, a wrong guess can go unnoticed for long.
     * Elsewhere it shows within a few moves.
     */
    boolean loopsAreCommon() {
        return loopShare() > COMMON_LOOP_SHARE;
    }

    private double loopShare() {
        return smooth(loops, loops + exits, FIRST_LOOP_CHANCE);
    }

    /** The chance that the action leaves a state as it is. */
    double loopChance(int action) {
        int count = loopsByAction.get(action);
        return smooth(count, count + exitsByAction.get(action), loopShare());
    }

    /** The chance that an edge with this symbol leads from the state to the target. */
    double targetChance(int state, int symbol, int target) {
        int loopCount = loopsBySymbol.get(symbol);
        int exitCount = exitsBySymbol.get(symbol);
        double loop = smooth(loopCount, loopCount + exitCount, loopChance(history.actionOf(symbol)));
        if (target == state) {
            return loop;
        }
        int reading = history.readingOf(symbol);
        double afterReading =
                discounted(table(targetsByReading, reading), waysByReading.get(reading), target, arrivalChance(target));
        return (1 - loop) * discounted(targetsOf(symbol), exitCount, target, afterReading);
    }

    private static double discounted(Int2IntOpenHashMap counts, int total, int target, double fallback) {
        if (counts.size() > MAX_USUAL_TARGETS) {
            return fallback;
        }
        return (Math.max(0, counts.get(target) - DISCOUNT) + (1 + DISCOUNT * counts.size()) * fallback) / (total + 1);
    }

    /** The chance of arriving at the target in some way that has no habits. */
    double arrivalChance(int target) {
        double unseen = Math.clamp(NEW_PER_FOUND * novelty, MIN_NOVELTY, MAX_NOVELTY);
        return target == UNKNOWN ? unseen : (1 - unseen) * (waysIn.get(target) + 1) / (allWaysIn + enteredStates + 1);
    }

    int likeliestTarget(int state, int symbol) {
        int best = state;
        if (targetsOf(symbol).size() <= MAX_USUAL_TARGETS) {
            for (int target : targetsOf(symbol).keySet()) {
                best = targetChance(state, symbol, target) > targetChance(state, symbol, best) ? target : best;
            }
        }
        return best;
    }

    /** For each action, the symbol that most of its edges have, or UNKNOWN if it has none. */
    int[] usualSymbols() {
        int[] usual = new int[history.actionCount()];
        int[] most = new int[history.actionCount()];
        Arrays.fill(usual, UNKNOWN);
        for (int symbol = 0; symbol < history.symbolCount(); symbol++) {
            int action = history.actionOf(symbol);
            if (outputsBySymbol.get(symbol) > most[action]) {
                most[action] = outputsBySymbol.get(symbol);
                usual[action] = symbol;
            }
        }
        return usual;
    }

    private Int2IntOpenHashMap targetsOf(int symbol) {
        return table(targetsBySymbol, symbol);
    }

    private static Int2IntOpenHashMap table(List<Int2IntOpenHashMap> tables, int index) {
        while (tables.size() <= index) {
            tables.add(new Int2IntOpenHashMap(2));
        }
        return tables.get(index);
    }

    /** Changes a target's count, and says whether it has just come or gone. */
    private static boolean tally(Int2IntOpenHashMap counts, int target, int change) {
        int before = counts.addTo(target, change);
        return counts.remove(target, 0) || before == 0;
    }

    private static double smooth(int count, int total, double fallback) {
        return (count + BACK_OFF * fallback) / (total + BACK_OFF);
    }
}
