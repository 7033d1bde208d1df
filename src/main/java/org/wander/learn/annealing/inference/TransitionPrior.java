package org.wander.learn.annealing.inference;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import org.wander.learn.Trace;

/**
 * What this world's transitions tend to be like: what an action reads, and where a reading leads. It is learned from
 * the transitions themselves, so one that is like the others is cheap.
 */
final class TransitionPrior {
    /** Stands for a transition's own source among the targets. */
    private static final int LOOP = -1;

    private static final double NEW_READING_CHANCE = 0.25;
    private static final double NEW_STATE_CHANCE = 0.1;

    private final Trace trace;
    private final PitmanYor readings = new PitmanYor(NEW_READING_CHANCE);
    private final PitmanYor targets = new PitmanYor(NEW_STATE_CHANCE);
    private final PitmanYor starts = new PitmanYor(targets);
    private final Int2ObjectMap<PitmanYor> readingsByAction = new Int2ObjectOpenHashMap<>();
    private final Int2ObjectMap<PitmanYor> targetsByReading = new Int2ObjectOpenHashMap<>();
    private final Int2ObjectMap<PitmanYor> targetsBySymbol = new Int2ObjectOpenHashMap<>();

    TransitionPrior(Trace trace) {
        this.trace = trace;
    }

    /** Counts a transition's reading in or out, and returns its chance given the others. */
    double countReading(Transition transition, int change) {
        return readingsOf(transition.action).count(trace.readingOf(transition.symbol), change);
    }

    double countTarget(Transition transition, int change) {
        return targetsOf(transition.symbol).count(item(transition, transition.target), change);
    }

    double readingChance(int symbol) {
        return readingsOf(trace.actionOf(symbol)).chance(trace.readingOf(symbol));
    }

    double targetChance(Transition transition, State target) {
        return targetsOf(transition.symbol).chance(item(transition, target));
    }

    /** The number of the likeliest target. */
    int likeliestTarget(State source, int symbol) {
        int item = targetsOf(symbol).likeliest(LOOP);
        return item == LOOP ? source.id : item;
    }

    private static int item(Transition transition, State target) {
        return transition.source == target ? LOOP : target.id;
    }

    private PitmanYor readingsOf(int action) {
        return narrower(readingsByAction, action, readings);
    }

    private PitmanYor targetsOf(int symbol) {
        return symbol == Automaton.BREAK
                ? starts
                : narrower(targetsBySymbol, symbol, narrower(targetsByReading, trace.readingOf(symbol), targets));
    }

    private static PitmanYor narrower(Int2ObjectMap<PitmanYor> collections, int key, PitmanYor broader) {
        PitmanYor known = collections.get(key);
        if (known == null) {
            known = new PitmanYor(broader);
            collections.put(key, known);
        }
        return known;
    }
}
