package org.wander.learn.states;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Briefing;
import org.wander.learn.Briefing.Prior;
import org.wander.learn.Leadership;
import org.wander.learn.SecondOpinion;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.learn.annealing.AnnealingLearner;
import org.wander.learn.signatures.SignatureLearner;
import org.wander.model.MealyMachine;
import org.wander.model.Model;

/**
 * The {@code states} learner. From nothing and without faults, the {@link SignatureLearner} needs fewest moves. The
 * {@link AnnealingLearner} takes over where there are faults, and goes first where there is something to build on: an
 * earlier model, or a log.
 */
public final class StateLearner extends Leadership implements SecondOpinion {
    /** Building on something gets no more moves than learning afresh might take: these, and these for each edge. */
    private static final int SPARE_MOVES = 500;

    private static final int MOVES_PER_EDGE = 12;

    /** The ticks before a failed prediction in which its cause is looked for. Earlier ones may predate a change. */
    private static final int TICKS_BEFORE_A_SURPRISE = 30;

    /** While it only listens, annealing gets this much work in all and for each tick, and this share of the other learner's. */
    private static final long SPARE_WORK = 10_000_000;

    private static final long SPARE_WORK_PER_TICK = 5000;
    private static final double WORK_SHARE = 0.1;

    private final Briefing briefing;
    private final Trace trace;
    private final AnnealingLearner annealing;
    private @Nullable SignatureLearner signatures;
    private boolean hasFaults;
    private boolean areFaultsRuledOut;

    private long questions;
    private long mostQuestions;
    private boolean hasAsked;

    /** The trace holds whatever came before the first move. */
    public StateLearner(Briefing briefing, Trace trace) {
        this.briefing = briefing;
        this.trace = trace;
        Optional<Prior> prior = briefing.prior().filter(belief -> belief.model() instanceof MealyMachine);
        hasFaults = prior.filter(belief -> belief.findings().faults().areAny()).isPresent();
        boolean isSurprised = prior.filter(Prior::isTested).isPresent() && !hasFaults;
        annealing = new AnnealingLearner(
                briefing, trace, isSurprised ? Math.max(0, trace.length() - TICKS_BEFORE_A_SURPRISE) : 0);
        if (prior.isEmpty() && trace.length() == 0) {
            signatures = new SignatureLearner(trace, 0, true, briefing.random());
        }
    }

    @Override
    public void catchUp() {

        leader().catchUp();
        if (mostQuestions == 0) {
            mostQuestions =
                    SPARE_MOVES + (long) MOVES_PER_EDGE * annealing.model().size() * trace.actionCount();
        }
        questions += hasAsked ? 1 : 0;
        hasAsked = false;
        if (signatures != null && signatures.expectsFaults()) {
            hasFaults = true;
            signatures = null;
            annealing.studyInFull();
        } else if (signatures == null && !hasFaults && questions > mostQuestions) {
            signatures = new SignatureLearner(trace, trace.length(), !areFaultsRuledOut, briefing.random());
        }
    }

    @Override
    public boolean study() {
        return annealing.study();
    }

    @Override
    public int nextAction() {
        int action = leader().nextAction();
        hasAsked = action != NO_QUESTION;
        return action;
    }

    /** Signatures predict little from moves that another learner chose, so annealing speaks for machines too. */
    @Override
    public Model secondOpinion() {
        if (signatures != null) {
            annealing.listen(Math.min(SPARE_WORK, SPARE_WORK_PER_TICK * trace.length())
                    + (long) (WORK_SHARE * (double) signatures.work()));
        }
        return annealing.model();
    }

    @Override
    public void ruleOutFaults() {
        hasFaults = false;
        areFaultsRuledOut = true;
        signatures = new SignatureLearner(trace, 0, false, briefing.random());
        signatures.catchUp();
    }

    @Override
    public long work() {
        return annealing.work() + (signatures == null ? 0 : signatures.work());
    }

    @Override
    protected TraceLearner leader() {
        return signatures == null ? annealing : signatures;
    }
}
