package org.wander.learn.states;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;

/** Deals with a reading that differs from its edge's: writes it off as noise, or has a decision taken back. */
final class Surprises {
    private final Labelling labelling;
    private final Dissent dissent;
    private final WrongTurns wrongTurns;
    private final Blame blame;
    /** With noise, a surprise may survive what is done about it, or come back, so each is acted on only once. */
    private final BitSet actedOn = new BitSet();

    Surprises(Labelling labelling, Dissent dissent, WrongTurns wrongTurns, Blame blame) {
        this.labelling = labelling;
        this.dissent = dissent;
        this.wrongTurns = wrongTurns;
        this.blame = blame;
    }

    void examine(int moment) {
        Arrival edge = labelling.edgeTaken(moment);
        if (edge == null || !labelling.dissents(moment) || actedOn.get(moment)) {
            return;
        }
        int symbol = labelling.history.symbol(moment - 1);
        if (labelling.quorum == 1) {
            accountFor(edge, moment);
        } else if (dissent.isReal(edge, moment)) {
            actedOn.set(moment);
            accountFor(edge, moment);
        } else if (!edge.inherited && dissent.outvotes(edge, symbol)) {
            actedOn.set(moment);
            labelling.setSymbol(edge, symbol);
        }
    }

    private void accountFor(Arrival edge, int moment) {
        int changes = labelling.changes();
        if (!wrongTurns.retractOneBefore(moment)) {
            if (edge.moments.isEmpty()) {
                labelling.setSymbol(edge, labelling.history.symbol(moment - 1));
            } else {
                IntArrayList starts =
                        IntArrayList.toList(edge.moments.intStream().map(other -> other - 1));
                blame.assign(moment - 1, starts, 1);
            }
        }
        if (labelling.changes() != changes) {
            labelling.surprises.add(moment);
        }
    }
}
