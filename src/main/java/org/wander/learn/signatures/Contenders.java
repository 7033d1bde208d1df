package org.wander.learn.signatures;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Bits;
import org.wander.learn.signatures.Candidates.Candidate;
import org.wander.learn.signatures.Candidates.Field;

/** The candidates for an arrival that know something of where the robot now is, part of the way through a visit. */
final class Contenders {
    private static final double MIN_SHARE = 1e-9;

    /** A candidate, with its share of the odds and the place that this visit's moves would have led to from it. */
    record Contender(BasisState state, double share, Place place) {}

    private final Labelling labelling;
    /** The likeliest first. */
    private final List<Contender> theories = new ArrayList<>();

    private final Int2DoubleMap shareOfSymbol = new Int2DoubleOpenHashMap();

    Contenders(Labelling labelling, Arrival arrival, Field field, IntList moves) {
        this.labelling = labelling;
        double total = field.oddsOfNone() + Candidates.totalOdds(field.ranked());
        for (Candidate candidate : field.ranked()) {
            Place place = follow(candidate.state(), arrival, moves);
            if (place != null) {
                theories.add(new Contender(candidate.state(), candidate.odds() / total, place));
            }
        }
    }

    /** Where some moves lead from a place, supposing that the arrival leads back to it. */
    static @Nullable Place follow(Place start, Arrival arrival, IntList moves) {
        Place place = start;
        for (int i = 0; i < moves.size() && place != null; i++) {
            int action = moves.getInt(i);
            place = place instanceof BasisState state && state.edges[action] == arrival ? start : place.after(action);
        }
        return place;
    }

    Contender leader() {
        return theories.getFirst();
    }

    /** The likeliest theory that has the robot somewhere else than the leader does. */
    @Nullable
    Contender runnerUp() {
        return theories.stream()
                .filter(theory -> !theory.place().equals(leader().place()))
                .findFirst()
                .orElse(null);
    }

    /** The mutual information between the theories and the reading. Where none predicts it, the habits do. */
    double information(int action, boolean mayOnlyConfirm) {
        labelling.history.charge(10 + 2L * theories.size());
        shareOfSymbol.clear();
        double silent = 1;
        for (Contender theory : theories) {
            int symbol = theory.place().symbol(action);
            if (symbol != UNKNOWN) {
                shareOfSymbol.put(symbol, shareOfSymbol.get(symbol) + theory.share());
                silent -= theory.share();
            }
        }
        if (shareOfSymbol.size() < (mayOnlyConfirm ? 1 : 2)) {
            return 0;
        }
        silent = Math.max(silent, MIN_SHARE);
        double bits = 0;
        double unpredicted = 1;
        for (Int2DoubleMap.Entry entry : shareOfSymbol.int2DoubleEntrySet()) {
            double habit = labelling.habits.outputChance(entry.getIntKey());
            double chance = entry.getDoubleValue() + silent * habit;
            bits += entry.getDoubleValue() * Bits.of(chance) - silent * habit * Bits.of(habit / chance);
            unpredicted -= habit;
        }
        return bits + silent * unpredicted * Bits.of(silent);
    }
}
