package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import java.util.OptionalInt;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Briefing;
import org.wander.learn.Briefing.Prior;
import org.wander.learn.Findings;
import org.wander.learn.Stage;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.model.MealyMachine;
import org.wander.model.Model;

/**
 * Learns a minimal Mealy machine from one unbroken run, with no reset, teacher or bound on its size.
 *
 * <p>The learning is done by an {@link Attempt}. This class decides when to start another: with less trust, when
 * readings prove noisy, and without the older ticks, when it drags on as it would if the world had changed. Given an
 * earlier model, it tries a {@link Recovery} first.
 */
public final class StateLearner implements TraceLearner {
    /** An attempt drags on past these moves, and these for each edge. Unchanging worlds seldom take half as many. */
    private static final int SPARE_MOVES = 4000;

    private static final int MOVES_PER_EDGE = 100;
    /** One that mends an earlier model gets no more than learning afresh might take. */
    private static final double PATIENCE_IN_MENDING = 0.12;

    private final Trace trace;
    private final UniformRandomProvider random;
    private Phase phase;
    /** The share of readings that are thought to be wrong. */
    private double noise;
    /** The multiple of the usual moves that this attempt gets. */
    private double patience = 1;

    /** The action that it chose for the next tick, if it has been asked. */
    private OptionalInt action = OptionalInt.empty();
    /** Whether it had no question when it was last asked, so that any action will do. */
    private boolean isContent;

    private boolean isReliable;
    private int ticksSeen;
    private long earlierWork;

    public StateLearner(Briefing briefing, Trace trace) {
        this.trace = trace;
        random = briefing.random();
        Prior prior = briefing.prior().orElse(null);
        if (prior != null && prior.model() instanceof MealyMachine earlier && earlier.isFullyKnown()) {
            noise = prior.findings().noise() * briefing.sensorCount()
                    + prior.findings().slips();
            phase = new Recovery(new History(trace, 0), earlier, prior.findings(), random);
        } else {
            phase = new Attempt(hypothesisFrom(0), random);
        }
    }

    @Override
    public void catchUp() {
        if (trace.breaksBefore(trace.length())) {
            action = OptionalInt.empty();
        }
        if (ticksSeen == trace.length() || stage() == Stage.STUCK) {
            return;
        }
        boolean isAsWanted = isContent || action.equals(OptionalInt.of(trace.action(ticksSeen)));
        phase.catchUp(trace.length() == ticksSeen + 1 && isAsWanted && !trace.breaksBefore(ticksSeen));
        ticksSeen = trace.length();
        action = OptionalInt.empty();
        if (phase instanceof Recovery recovery) {
            review(recovery);
        } else if (phase instanceof Attempt attempt) {
            review(attempt);
        }
    }

    private void review(Recovery recovery) {
        switch (recovery.outcome()) {
            case IN_DOUBT -> mend(recovery.model(), trace.length());
            case FAILED -> mend(recovery.model().withCurrent(UNKNOWN), 0);
            case UNDECIDED, PLACED -> {}
        }
    }

    /** The model's current state is the one just before the first tick. */
    private void mend(MealyMachine model, int firstTick) {
        Hypothesis hypothesis = hypothesisFrom(firstTick);
        hypothesis.inherit(model);
        patience = PATIENCE_IN_MENDING;
        startAgain(hypothesis);
    }

    private void review(Attempt attempt) {
        int firstTick = attempt.history().firstTick();
        if (attempt.noiseFound() > 0 && !isReliable) {
            noise = attempt.noiseFound();
            patience = Math.max(1, patience);
            startAgain(hypothesisFrom(firstTick));
        } else if (attempt.hasExploredFor(patience * SPARE_MOVES, patience * MOVES_PER_EDGE)) {
            // If it was only slow, doubling lets a later attempt finish.
            patience = Math.max(1, 2 * patience);
            startAgain(hypothesisFrom((firstTick + trace.length()) / 2));
        }
    }

    private Hypothesis hypothesisFrom(int firstTick) {
        return new Hypothesis(new History(trace, firstTick), noise, random);
    }

    private void startAgain(Hypothesis hypothesis) {
        earlierWork = work();
        phase = new Attempt(hypothesis, random);
        phase.catchUp(false);
        action = OptionalInt.empty();
    }

    @Override
    public int nextAction() {
        if (action.isEmpty()) {
            action = OptionalInt.of(phase.nextAction());
            isContent = action.getAsInt() == NO_QUESTION;
        }
        return action.getAsInt();
    }

    @Override
    public boolean expectsFaults() {
        return noise > 0;
    }

    @Override
    public void ruleOutFaults() {
        noise = 0;
        isReliable = true;
        startAgain(hypothesisFrom(0));
    }

    @Override
    public boolean isSound() {
        return phase.isSound();
    }

    @Override
    public Model model() {
        return phase.model();
    }

    @Override
    public Stage stage() {
        return phase.stage();
    }

    @Override
    public Findings findings() {
        return phase.findings();
    }

    @Override
    public long work() {
        return earlierWork + phase.history().work();
    }
}
