package org.wander.learn.signatures;

import static org.wander.model.Model.UNKNOWN;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A target was chosen from the states known at the time. This finds the later ones that would have done as well. */
final class Rivals {
    /** A rival whose odds, times the number of states, are below this is not worth a test at first... */
    private static final double MIN_ODDS = 0.08;
    /** ...but may be once the general testing has long found nothing. */
    private static final double MIN_ODDS_AT_LEISURE = 0.005;

    static final int SAMPLED_RUNS = 40;

    private final Stretch history;
    private final Labelling labelling;
    private final Catalogue catalogue;

    Rivals(Labelling labelling, Catalogue catalogue) {
        this.labelling = labelling;
        this.catalogue = catalogue;
        history = labelling.history;
    }

    void findAll(boolean atLeisure) {
        catalogue.refile();
        labelling.liveStates().forEach(state -> add(state, atLeisure ? MIN_ODDS_AT_LEISURE : MIN_ODDS));
    }

    /** Makes the state a rival on every edge that might lead to it. */
    void add(BasisState rival) {
        add(rival, MIN_ODDS);
    }

    private void add(BasisState rival, double minOdds) {
        List<BasisState> lookAlikes = rival.isLive() ? catalogue.twinsOf(rival) : List.of();
        for (BasisState state : lookAlikes) {
            history.charge(5L * state.entries.size());
            for (Arrival edge : state.entries) {
                if (edge.source != null
                        && odds(edge, rival) * labelling.size() > minOdds
                        && !edge.rivals.contains(rival)
                        && couldLeadTo(edge, rival)) {
                    edge.rivals = Stream.concat(Stream.of(rival), edge.rivals.stream())
                            .toList();
                }
            }
        }
    }

    /** One of the edge's rivals that is still unrefuted. Those that are not are dropped on the way. */
    @Nullable
    BasisState first(Arrival edge) {
        while (!edge.rivals.isEmpty()) {
            BasisState rival = edge.rivals.getFirst();
            if (rival.isLive() && couldLeadTo(edge, rival)) {
                return rival;
            }
            dropFirst(edge);
        }
        return null;
    }

    void dropFirst(Arrival edge) {
        edge.rivals = List.copyOf(edge.rivals.subList(1, edge.rivals.size()));
    }

    /** The prior odds of the rival against the edge's target. */
    double odds(Arrival edge, BasisState rival) {
        return edge.source == null || edge.target == null
                ? 0
                : labelling.habits.targetChance(edge.source.id, edge.symbol, rival.id)
                        / labelling.habits.targetChance(edge.source.id, edge.symbol, edge.target.id);
    }

    /** Whether the hypothesis, with the edge led to the rival, would still predict what has followed the edge. */
    boolean couldLeadTo(Arrival edge, BasisState rival) {
        int uses = edge.moments.size();
        boolean isRefuted = edge.isWellTrodden();
        for (int i = uses - 1; i >= Math.max(0, uses - SAMPLED_RUNS) && !isRefuted; i--) {
            isRefuted = mispredicts(rival, edge.moments.getInt(i));
        }
        return !isRefuted;
    }

    private boolean mispredicts(BasisState state, int moment) {
        Place place = state;
        int end = Math.min(labelling.now(), moment + history.horizon());
        for (int tick = moment; tick < end && place != null && place != labelling.label(tick); tick++) {
            history.charge(4);
            int symbol = place.symbol(history.action(tick));
            if (symbol != history.symbol(tick) || history.breaksBefore(tick)) {
                return symbol != UNKNOWN && !history.breaksBefore(tick);
            }
            place = place.after(history.action(tick));
        }
        return false;
    }
}
