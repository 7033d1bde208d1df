package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/**
 * What this world's edges tend to be like, counted from those found so far: what an action usually reads, whether it
 * then stays put, and where it usually leads. These chances are the prior for every edge still in question.
 */
final class Habits {
    private static final double BACK_OFF = 1.5;
    /** The Pitman-Yor discount: a target seen once says little, one seen twice says much. */
    private static final double DISCOUNT = 0.7;
    /** A symbol with more targets than this has no usual ones. */
    private static final int MAX_USUAL_TARGETS = 24;

    private static final double MAX_NOVELTY = 0.5;
    private final History history;
    private final Counts outputsBySymbol = new Counts();
    private final Counts outputsByAction = new Counts();
    private final Counts outputsByReading = new Counts();
    private final Counts loopsBySymbol = new Counts();
    private final Counts loopsByAction = new Counts();
    private final Counts exitsBySymbol = new Counts();
    private final Counts exitsByAction = new Counts();
    private final List<Int2IntOpenHashMap> targetsBySymbol = new ArrayList<>();
    /** For each state, the number of different symbols that lead to it. */
    private final Counts waysIn = new Counts();

    private int outputs;
    private int loops;
    private int exits;
    private int allWaysIn;
    private int enteredStates;
    private int statesWithOneWayIn;

    Habits(History history) {
        this.history = history;
    }

    static double bits(double chance) {
        return Math.log(chance) * (-1 / Math.log(2));
    }

    private double novelty = MAX_NOVELTY;
    private int outcomes;
    private double[] prices = {};
    private int pricedAt;

    void noteOutcome(boolean wasNew) {
        outcomes++;
        novelty += ((wasNew ? 1 : 0) - novelty) / (8 + outcomes / 16.0);
    }

    void clear() {
        for (Counts counts : List.of(
                outputsBySymbol,
                outputsByAction,
                outputsByReading,
                loopsBySymbol,
                loopsByAction,
                exitsBySymbol,
                exitsByAction,
                waysIn)) {
            counts.clear();
        }
        targetsBySymbol.clear();
        outputs = loops = exits = allWaysIn = enteredStates = statesWithOneWayIn = 0;
    }

    void reprice() {
        prices = new double[history.symbolCount()];
        java.util.Arrays.setAll(prices, symbol -> bits(outputChance(symbol)));
        pricedAt = outputs;
    }

    double outputBits(int symbol) {
        return symbol < prices.length ? prices[symbol] : bits(outputChance(symbol));
    }

    void countOutput(int symbol, int change) {
        outputsBySymbol.add(symbol, change);
        outputsByAction.add(history.actionOf(symbol), change);
        outputsByReading.add(history.readingOf(symbol), change);
        outputs += change;
        if (outputs > pricedAt + pricedAt / 8) reprice();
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
        int before = targetsOf(symbol).addTo(target, change);
        if (before + change == 0) {
            targetsOf(symbol).remove(target);
        }
        if (before == 0 || before + change == 0) {
            int ways = waysIn.add(target, change);
            allWaysIn += change;
            enteredStates += Integer.signum(ways) - Integer.signum(ways - change);
            statesWithOneWayIn += (ways == 1 ? 1 : 0) - (ways - change == 1 ? 1 : 0);
        }
    }

    /** The chance that the symbol's action gives its reading, in a state of which nothing is known. */
    double outputChance(int symbol) {
        double anywhere =
                (outputsByReading.get(history.readingOf(symbol)) + 1.0) / (outputs + history.readingCount() + 1.0);
        return smooth(outputsBySymbol.get(symbol), outputsByAction.get(history.actionOf(symbol)), anywhere);
    }

    double loopChanceOfAction(int action) {
        int count = loopsByAction.get(action);
        return smooth(count, count + exitsByAction.get(action), smooth(loops, loops + exits, 0.3));
    }

    double loopChance(int symbol) {
        int count = loopsBySymbol.get(symbol);
        return smooth(count, count + exitsBySymbol.get(symbol), loopChanceOfAction(history.actionOf(symbol)));
    }

    /** The chance that an edge with this symbol leads from the state to the target, which is UNKNOWN for a new one. */
    double targetChance(int state, int symbol, int target) {
        if (symbol == UNKNOWN) {
            return arrivalChance(target);
        }
        if (target == state) {
            return loopChance(symbol);
        }
        int count = target == UNKNOWN || !hasUsualTargets(symbol)
                ? 0
                : targetsOf(symbol).get(target);
        double usual = count == 0 ? 0 : (count - DISCOUNT) / (exitsBySymbol.get(symbol) + 1);
        return (1 - loopChance(symbol)) * (usual + unusualShare(symbol) * arrivalChance(target));
    }

    /** The chance of arriving at the target, which is UNKNOWN for a new one, by a symbol that never led there. */
    double arrivalChance(int target) {
        double novelty = Math.max(0.01, Math.min(MAX_NOVELTY, this.novelty));
        int ways = target == UNKNOWN ? 0 : waysIn.get(target);
        return target == UNKNOWN ? novelty : (1 - novelty) * (ways + 1) / (allWaysIn + enteredStates + 1);
    }

    boolean isEntered(int state) {
        return waysIn.get(state) > 0;
    }

    double unusualShare(int symbol) {
        return hasUsualTargets(symbol)
                ? (1 + DISCOUNT * targetsOf(symbol).size()) / (exitsBySymbol.get(symbol) + 1)
                : 1;
    }

    boolean hasUsualTargets(int symbol) {
        return targetsOf(symbol).size() <= MAX_USUAL_TARGETS;
    }

    int likeliestTarget(int state, int symbol) {
        int best = state;
        if (hasUsualTargets(symbol)) {
            for (Int2IntMap.Entry entry : targetsOf(symbol).int2IntEntrySet()) {
                if (targetChance(state, symbol, entry.getIntKey()) > targetChance(state, symbol, best)) {
                    best = entry.getIntKey();
                }
            }
        }
        return best;
    }

    /** For each action, the symbol that most of its edges have, or UNKNOWN if it has none. */
    int[] usualSymbols() {
        int[] usual = new int[history.actionCount()];
        java.util.Arrays.fill(usual, UNKNOWN);
        for (int symbol = 0; symbol < history.symbolCount(); symbol++) {
            int action = history.actionOf(symbol);
            if (outputsBySymbol.get(symbol) > (usual[action] == UNKNOWN ? 0 : outputsBySymbol.get(usual[action]))) {
                usual[action] = symbol;
            }
        }
        return usual;
    }

    private Int2IntOpenHashMap targetsOf(int symbol) {
        while (targetsBySymbol.size() <= symbol) {
            targetsBySymbol.add(new Int2IntOpenHashMap(2));
        }
        return targetsBySymbol.get(symbol);
    }

    private static double smooth(int count, int total, double fallback) {
        return (count + BACK_OFF * fallback) / (total + BACK_OFF);
    }
}
