package org.wander.learn.signatures;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Works out where a run may have begun from where it is known to have ended. An edge that was only passed on the way to
 * a landmark can then be decided without a signature of its own.
 */
final class Hindsight {
    private static final int SAMPLED_RUNS = 10;
    private static final int LONGEST_RUN = 20;
    /** A run that could have come from more states than this says too little. */
    private static final int MAX_ORIGINS = 20;

    private final Labelling labelling;
    private final Stretch history;

    Hindsight(Labelling labelling) {
        this.labelling = labelling;
        history = labelling.history;
    }

    /** The states from which decided edges lead, as some run after the arrival did, to that run's next label. */
    Set<BasisState> origins(Arrival arrival) {
        Set<BasisState> origins = new LinkedHashSet<>();
        for (int i = 0; i < Math.min(SAMPLED_RUNS, arrival.moments.size()); i++) {
            origins.addAll(origins(arrival.moments.getInt(i)));
        }
        return origins;
    }

    private List<BasisState> origins(int start) {
        for (int end = start; end <= Math.min(labelling.now(), start + LONGEST_RUN); end++) {
            BasisState label = labelling.label(end);
            if (label != null) {
                return goBack(label, end, start);
            }
        }
        return List.of();
    }

    private List<BasisState> goBack(BasisState label, int end, int start) {
        List<BasisState> states = List.of(label);
        for (int tick = end - 1; tick >= start && !states.isEmpty(); tick--) {
            boolean hopeless = states.size() >= MAX_ORIGINS || history.breaksBefore(tick);
            states = hopeless ? List.of() : sources(states, history.symbol(tick));
        }
        return states;
    }

    private List<BasisState> sources(List<BasisState> targets, int symbol) {
        List<BasisState> sources = new ArrayList<>();
        for (BasisState target : targets) {
            history.charge(2L + target.entries.size());
            for (Arrival entry : target.entries) {
                if (entry.symbol == symbol && entry.source != null && entry.source.isLive()) {
                    sources.add(entry.source);
                }
            }
        }
        return sources;
    }
}
