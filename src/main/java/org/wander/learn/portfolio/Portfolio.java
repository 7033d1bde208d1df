package org.wander.learn.portfolio;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.wander.learn.Briefing;
import org.wander.learn.Hindcast;
import org.wander.learn.Leadership;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.model.Model;
import org.wander.model.UpdateGraph;

/**
 * The {@code auto} learner: several learners on one trace. The one ahead in the {@link Standings} leads. It gives the
 * model and chooses most of the actions, while its best rival gets short {@link Turns}, in case that is the better one
 * after all.
 */
public final class Portfolio extends Leadership {
    /** A trailing member may do a share of the leader's work, plus an allowance that is larger in an open contest. */
    private static final double WORK_SHARE = 0.25;

    private static final long OPEN_ALLOWANCE = 160_000_000;
    private static final long DECIDED_ALLOWANCE = 10_000_000;

    /** By this tick, some learner has shown skill in most worlds. */
    private static final int TICKS_BEFORE_PROBE = 400;

    /** A world that the probe cannot place may have a random action, which the graph finds only on moves of its own. */
    private static final int TICKS_BEFORE_RESTART = 1000;

    private static final int TICKS_TO_RESTART_PER_ACTION = 250;

    private final Trace trace;
    private final List<Member> members;
    private final Baseline baseline;
    private final Standings standings;
    private final CycleProbe probe;
    private final boolean hasPrior;
    private final List<Member> studying;
    private Turns turns = new Turns();
    private int judged;
    private int restartAt;

    /** The first learner leads while nothing speaks for another. */
    public Portfolio(Briefing briefing, Trace trace, List<TraceLearner> learners) {
        this.trace = trace;
        members = learners.stream().map(learner -> new Member(learner, trace)).toList();
        baseline = new Baseline(trace);
        probe = new CycleProbe(trace, briefing.random());
        judged = trace.length();
        standings = new Standings(trace, members);
        hasPrior = briefing.prior().isPresent();
        restartAt = hasPrior || judged > 0
                ? Integer.MAX_VALUE
                : Math.max(TICKS_BEFORE_RESTART, TICKS_TO_RESTART_PER_ACTION * trace.actionCount());
        briefing.prior().flatMap(prior -> ofKind(prior.model().kind())).ifPresent(standings::appoint);
        studying = new ArrayList<>(members);
    }

    private Optional<Member> ofKind(String kind) {
        return members.stream()
                .filter(member -> member.learner.model().kind().equals(kind))
                .findFirst();
    }

    /** The member that has done least goes next, until one leaves nothing to find. The best account of the log leads. */
    @Override
    public boolean study() {
        if (hasPrior) {
            return leader().study();
        }
        Member next = Collections.min(studying, Comparator.comparingLong(member -> member.learner.work()));
        if (!next.learner.study()) {
            studying.remove(next);
            Model model = next.learner.model();
            if (model.isFullyKnown() && Hindcast.explainedFrom(model, trace) == 0) {
                studying.clear();
            }
        }
        if (studying.isEmpty()) {
            standings.appoint(Collections.min(
                    members, Comparator.comparingDouble(member -> Hindcast.bits(member.learner.model(), trace))));
        }
        return !studying.isEmpty();
    }

    @Override
    public void catchUp() {
        if (standings.rival().isEmpty()) {
            leader().catchUp();
            return;
        }
        for (; judged < trace.length(); judged++) {
            for (Member member : members) {
                if (!standings.isLeftAlone()) {
                    member.age(judged);
                }
                member.judge(judged, baseline);
            }
            baseline.count(judged);
        }
        probeIfOpaque();
        boolean isContested = members.stream().filter(Member::isAwake).count() > 1;
        for (Member member : members) {
            if (mayWork(member)) {
                member.catchUp(isContested);
            } else {
                member.sleep();
            }
        }
        updateStandings();
    }

    private void updateStandings() {
        while (standings.update()) {
            turns = new Turns();
            standings.leader().catchUp(false);
            if (!standings.leader().isStuck()) {
                return;
            }
        }
    }

    /** A large permutation and a large machine both look random for long. Only a graph can explain the first, and it is slow to fail on the second. */
    private void probeIfOpaque() {
        boolean wasOn = probe.isOn();
        probe.update();
        if (trace.length() >= TICKS_BEFORE_PROBE
                && standings.noneShowsSkill()
                && committed().isEmpty()) {
            probe.begin();
        }
        boolean isRestartDue =
                probe.finding() == CycleProbe.Finding.NONE && trace.length() >= restartAt && standings.noneShowsSkill();
        if (!probe.isOn() && (isRestartDue || (wasOn && probe.finding() != CycleProbe.Finding.NONE))) {
            restartAt = Integer.MAX_VALUE;
            ofKind(UpdateGraph.KIND).ifPresent(this::heedProbe);
        }
    }

    private void heedProbe(Member graph) {
        switch (probe.finding()) {
            case PERMUTATION -> standings.favour(graph);
            case MACHINE -> standings.distrust(graph);
            case NONE -> {
                if (!graph.isStuck() && graph != standings.leader()) {
                    graph.learner.startAfresh();
                    standings.favourOnProbation(graph);
                }
            }
        }
    }

    private boolean mayWork(Member member) {
        if (member == standings.leader() || member.isStuck()) {
            return !member.isStuck();
        }
        double allowance = standings.isOpenTo(member) ? OPEN_ALLOWANCE : DECIDED_ALLOWANCE;
        double budget = allowance + WORK_SHARE * (double) leader().work();
        boolean isAffordable = member.workOnceAwake() < budget;
        return !standings.isLeftAlone()
                && !standings.leader().seemsFinished()
                && (isAffordable || standings.isAhead(member));
    }

    private Optional<Member> committed() {
        return members.stream()
                .filter(member -> member.isAwake() && !member.isStuck() && member.learner.needsNextMove())
                .findFirst();
    }

    @Override
    public int nextAction() {
        Optional<Member> rival = standings.rival().filter(Member::isAwake);
        if (probe.isOn()) {
            return probe.nextAction();
        }
        int action = rival.flatMap(awake ->
                        committed().or(() -> rival.filter(_ -> turns.next(standings.shareOf(awake), trace.length()))))
                .map(member -> member.learner.nextAction())
                .orElse(NO_QUESTION);
        return action == NO_QUESTION ? leader().nextAction() : action;
    }

    @Override
    public String activity() {
        return probe.isOn()
                ? "Repeating a few actions until the readings cycle, to see which kind of model suits the world."
                : super.activity();
    }

    @Override
    public boolean needsNextMove() {
        return standings.hasTrialJustBegun();
    }

    @Override
    public void ruleOutFaults() {
        leader().ruleOutFaults();
        updateStandings();
    }

    @Override
    public long work() {
        return members.stream().mapToLong(member -> member.learner.work()).sum();
    }

    @Override
    protected TraceLearner leader() {
        return standings.leader().learner;
    }
}
