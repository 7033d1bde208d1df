package org.wander.learn.auto;

import java.util.Optional;
import org.wander.learn.Briefing.Prior;
import org.wander.learn.Trace;
import org.wander.model.UpdateGraph;

/** What the two learners' forecasts say about which of them suits the world. */
final class Standings {
    /** A lead of fewer bits than this, plus so many a tick, may be luck. */
    private static final double LUCKY_BITS = 4;

    private static final double LUCKY_BITS_PER_TICK = 0.01;

    /** Against a machine that has shown no skill, this many bits are enough however long the trace. */
    private static final double LEAD_OVER_NO_SKILL = 9;

    /** A graph that has ever saved this many bits did not do so by luck. */
    private static final double PROVEN_BITS = 60;

    /** A run of right predictions this long, plus this share of the trace, suggests a finished model. */
    private static final int LONG_STREAK = 40;

    private static final double LONG_STREAK_SHARE = 0.05;

    private static final double LEAST_SHARE = 0.01;
    private static final double MOST_SHARE = 0.5;

    /** The graph's share of the moves while neither learner predicts much; less if the machine has the edge. */
    private static final double OPEN_SHARE = 0.15;

    /** The learner whose model served the robot before has this long to mend it, whatever the scores. */
    private static final int TICKS_TO_MEND = 1200;

    private final Trace trace;
    private final Forecasts graph;
    private final Forecasts machine;
    private final boolean hasPrior;
    private boolean graphLeads;
    private boolean graphIsFavourite;

    Standings(Trace trace, Forecasts graph, Forecasts machine, Optional<Prior> prior) {
        this.trace = trace;
        this.graph = graph;
        this.machine = machine;
        hasPrior = prior.isPresent();
        graphLeads =
                prior.filter(belief -> belief.model() instanceof UpdateGraph).isPresent();
    }

    boolean graphLeads() {
        return graphLeads;
    }

    void changeLeader() {
        graphLeads = !graphLeads;
    }

    /** Gives the graph the benefit of the doubt, for as long as the machine shows no skill. */
    void makeGraphFavourite() {
        graphIsFavourite = true;
    }

    /**
     * Whether the rival should lead. While neither predicts much the machine usually does, because a graph learns well
     * from moves chosen by others and a machine does not.
     */
    boolean favourRival() {
        if (seemsFinished(graph) || seemsFinished(machine)) {
            return rival().streak() > leader().streak() + LONG_STREAK;
        }
        if (isMending() || isGraphOnlyInALull()) {
            return false;
        }
        if (isGraphPresumed()) {
            return !graphLeads;
        }
        double graphsLead = graph.bits() - machine.bits();
        double needed = machine.showSkill() ? luck() : Math.min(luck(), LEAD_OVER_NO_SKILL);
        return graphLeads ? graphsLead <= needed / 2 : graphsLead > needed;
    }

    /** The share of the moves that the rival should choose. */
    double rivalShare() {
        if (seemsFinished(leader()) || isMending() || isGraphPresumed()) {
            return LEAST_SHARE;
        }
        if (!graphLeads) {
            double open = machine.bits() > graph.bits() + 1 ? OPEN_SHARE / 3 : OPEN_SHARE;
            return areDecided() ? LEAST_SHARE : open;
        }
        double machineBits = machine.bits() + LUCKY_BITS / 2;
        return Math.max(LEAST_SHARE, Math.min(MOST_SHARE, machineBits / (graph.bits() + machineBits)));
    }

    /** Whether the rival predicts better, though not yet by enough to lead. */
    boolean rivalIsAhead() {
        return !seemsFinished(leader()) && !isMending() && rival().showSkill() && rival().bits() > leader().bits();
    }

    boolean areDecided() {
        return isMending() || leader().bits() > 2 * rival().bits() + luck();
    }

    boolean neitherShowsSkill() {
        return !isMending() && !graph.showSkill() && !machine.showSkill();
    }

    private boolean isMending() {
        return hasPrior && trace.length() < TICKS_TO_MEND;
    }

    /** A graph predicts little while it maps new ground. If it lost the lead to luck then, it might never wake again. */
    private boolean isGraphOnlyInALull() {
        return graphLeads && graph.peakBits() > PROVEN_BITS && machine.bits() < luck();
    }

    private boolean isGraphPresumed() {
        return graphIsFavourite && !machine.showSkill();
    }

    private Forecasts leader() {
        return graphLeads ? graph : machine;
    }

    private Forecasts rival() {
        return graphLeads ? machine : graph;
    }

    private boolean seemsFinished(Forecasts forecasts) {
        return forecasts.streak() >= LONG_STREAK + LONG_STREAK_SHARE * trace.length();
    }

    private double luck() {
        return LUCKY_BITS + LUCKY_BITS_PER_TICK * trace.length();
    }
}
