package org.wander.learn.states;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;

/** Deals with a reading that differs from its edge's: writes it off as noise, or has a decision taken back. */
final class Surprises {
    private static final int RECENT_DISSENT = 100;
    /** Natural log-odds against noise at which an edge's dissent is taken to be real. */
    private static final double SIGNIFICANT = 12;
    /** Noise is taken to favour each wrong reading at least as much as if there were only this many. */
    private static final int MAX_SPREAD = 4;
    /** How far an edge's rate of dissent may exceed the mean. Skipped actions show on some edges and not on others. */
    private static final double NOISE_MARGIN = 2;

    private static final double SLIP_MARGIN = 8;

    private final History history;
    private final Labelling labelling;
    private final Blame blame;
    private final WrongTurns wrongTurns;
    /** With noise, a surprise may survive what is done about it, or come back, so each is acted on only once. */
    private final BitSet actedOn = new BitSet();

    private double noise;
    private boolean slips;

    Surprises(Labelling labelling, Blame blame, WrongTurns wrongTurns, double noise) {
        this.labelling = labelling;
        this.blame = blame;
        this.wrongTurns = wrongTurns;
        this.noise = noise;
        history = labelling.history;
    }

    void examine(int moment) {
        Arrival edge = labelling.edgeTaken(moment);
        if (edge == null || !labelling.dissents(moment) || actedOn.get(moment)) {
            return;
        }
        if (labelling.quorum > 1) {
            if (!isExcessive(edge, history.symbol(moment - 1)) && !isRepeatable(edge, moment)) {
                adoptIfMajority(edge, moment);
                return;
            }
            actedOn.set(moment);
        }
        int changes = labelling.changes();
        if (!wrongTurns.retractOneBefore(moment)) {
            if (edge.moments.isEmpty()) {
                labelling.setSymbol(edge, history.symbol(moment - 1));
            } else {
                blame.assign(
                        moment - 1, IntArrayList.toList(edge.moments.intStream().map(other -> other - 1)), 1);
            }
        }
        if (labelling.changes() != changes) {
            labelling.surprises.add(moment);
        }
    }

    /** Whether some edge's dissent is more than noise explains. Also brings the estimate of the noise up to date. */
    boolean anyUnexplained(boolean actionsSlip) {
        slips = actionsSlip;
        int dissent = 0;
        int uses = 1;
        boolean any = false;
        for (State state : labelling.liveStates()) {
            for (Arrival edge : state.edges) {
                dissent += edge.dissent.size();
                uses += edge.moments.size();
                any |= !edge.dissent.isEmpty()
                        && (labelling.quorum == 1 || isExcessive(edge, history.symbol(edge.dissent.topInt() - 1)));
            }
        }
        noise = (dissent + noise * RECENT_DISSENT) / (uses + dissent + RECENT_DISSENT);
        return any;
    }

    private void adoptIfMajority(Arrival edge, int moment) {
        int symbol = history.symbol(moment - 1);
        if (!edge.inherited && edge.dissent.size() > edge.moments.size() && count(edge, symbol) > edge.moments.size()) {
            actedOn.set(moment);
            labelling.setSymbol(edge, symbol);
        }
    }

    private int count(Arrival edge, int symbol) {
        history.charge(edge.dissent.size());
        return (int) edge.dissent
                .intStream()
                .filter(moment -> history.symbol(moment - 1) == symbol)
                .count();
    }

    /** Whether the edge has given an odd symbol far more often than noise would, by a Poisson likelihood ratio. */
    private boolean isExcessive(Arrival edge, int symbol) {
        int seen = count(edge, symbol);
        int spread = Math.max(1, Math.min(MAX_SPREAD, history.readingCount() - 1));
        double expected =
                (slips ? SLIP_MARGIN : NOISE_MARGIN / spread) * noise * (edge.moments.size() + edge.dissent.size());
        return seen >= labelling.quorum
                && seen > expected
                && (edge.inherited || edge.moments.size() >= labelling.quorum)
                && seen * StrictMath.log(seen / expected) - seen + expected > SIGNIFICANT;
    }

    /** Whether some approach to the edge has given the odd symbol again and again, and seldom the usual one. */
    private boolean isRepeatable(Arrival edge, int moment) {
        int quorum = labelling.quorum;
        if (edge.dissent.size() <= quorum || edge.moments.size() < quorum) {
            return false;
        }
        int[] depths = edge.dissent
                .subList(Math.max(0, edge.dissent.size() - RECENT_DISSENT), edge.dissent.size())
                .intStream()
                .filter(other -> other != moment && history.symbol(other - 1) == history.symbol(moment - 1))
                .map(other -> labelling.provenance.sharedPast(moment - 1, other - 1))
                .sorted()
                .toArray();
        if (depths.length < quorum) {
            return false;
        }
        int depth = depths[depths.length - quorum];
        long allowed =
                (1 + Arrays.stream(depths).filter(other -> other >= depth).count()) / 2;
        for (int i = edge.moments.size() - 1; i >= 0 && allowed >= 0; i--) {
            allowed -= labelling.provenance.sharedPast(moment - 1, edge.moments.getInt(i) - 1) >= depth ? 1 : 0;
        }
        return allowed >= 0;
    }
}
