package org.wander.learn.states;

import java.util.Arrays;

/** Tells noise from real behaviour, among the readings that differ from their edges'. */
final class Dissent {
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
    private double noise;
    private boolean slips;

    /** {@code noise} is a first guess at the share of readings that are wrong. */
    Dissent(Labelling labelling, double noise) {
        this.labelling = labelling;
        this.noise = noise;
        history = labelling.history;
    }

    /** Whether the odd reading just before the moment must be accounted for. */
    boolean isReal(Arrival edge, int moment) {
        return isExcessive(edge, history.symbol(moment - 1)) || isRepeatable(edge, moment);
    }

    /** Whether the edge has given the symbol more often than its own. */
    boolean outvotes(Arrival edge, int symbol) {
        return edge.dissent.size() > edge.moments.size() && count(edge, symbol) > edge.moments.size();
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
