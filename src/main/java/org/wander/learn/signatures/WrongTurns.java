package org.wander.learn.signatures;

import java.util.List;

/** The simplest cause of a surprise: a recent edge that leads to another known state than was thought. */
final class WrongTurns {
    /** The ticks before a surprise in which a wrong turn is looked for. */
    private static final int LOOK_BACK = 40;

    private static final double MIN_ODDS = 1e-4;

    private final Stretch history;
    private final Labelling labelling;
    private final Catalogue catalogue;
    private final Rivals rivals;
    private final Retractions blame;

    WrongTurns(Labelling labelling, Catalogue catalogue, Rivals rivals, Retractions blame) {
        this.labelling = labelling;
        this.catalogue = catalogue;
        this.rivals = rivals;
        this.blame = blame;
        history = labelling.history;
    }

    /** Retracts the likeliest edge for which another target would have predicted everything since, if there is one. */
    boolean retractOneBefore(int surprise) {
        Arrival culprit = null;
        int culpritMoment = 0;
        double bestOdds = MIN_ODDS;
        for (int moment = surprise - 1; moment > surprise - LOOK_BACK; moment--) {
            Arrival edge = labelling.edge(moment);
            if (edge == null || edge.target == null) {
                break;
            }
            for (BasisState rival : otherTargets(edge)) {
                double odds = predicts(rival, moment, surprise) ? rivals.odds(edge, rival) / edge.moments.size() : 0;
                if (odds > bestOdds && rivals.couldLeadTo(edge, rival)) {
                    bestOdds = odds;
                    culprit = edge;
                    culpritMoment = moment;
                }
            }
        }
        if (culprit == null) {
            return false;
        }
        if (culprit.retractions > 0 || labelling.habits.loopsAreCommon()) {
            blame.demandRepeat(culprit, culpritMoment, surprise);
        }
        blame.reopen(culprit, surprise - culpritMoment);
        return true;
    }

    private List<BasisState> otherTargets(Arrival edge) {
        return edge.retractions >= Retractions.STUBBORN || edge.isWellTrodden()
                ? List.of()
                : catalogue.fewLookAlikes(edge.runs());
    }

    private boolean predicts(BasisState state, int from, int to) {
        Place place = state;
        for (int tick = from; tick < to; tick++) {
            history.charge(2);
            if (place == null
                    || place == labelling.label(tick)
                    || place.symbol(history.action(tick)) != history.symbol(tick)) {
                return false;
            }
            place = place.after(history.action(tick));
        }
        return true;
    }
}
