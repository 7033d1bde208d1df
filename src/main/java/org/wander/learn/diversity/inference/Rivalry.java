package org.wander.learn.diversity.inference;

import java.util.List;
import org.wander.learn.diversity.inference.Milestones.Milestone;

/** Builds rival theories on the experience so far, and keeps whichever has the most {@link CodeLength}. */
final class Rivalry {
    /** A rival with more classes than one and a half times the champion's, and these, will not beat it. */
    private static final int SPARE_CLASSES = 40;

    private static final double NATS_TO_WIN = 1;
    /** Evidence that is dropped cannot be had back, so the gain must be beyond doubt. */
    private static final double NATS_FOR_A_CHANGE = 30;

    private static final double MOST_OPEN_AFTER_GUESSING = 0.2;
    private static final int MIN_SLIPS = 2;
    private static final double MAX_SLIP_RATE = 0.03;

    private final int maxClasses;
    private Investigation champion;
    private double bestMerit;
    private boolean hasDroppedRows;

    /** The incumbent must have just been reviewed. */
    Rivalry(Investigation incumbent, int maxClasses) {
        this.maxClasses = maxClasses;
        crown(incumbent);
    }

    Investigation champion() {
        return champion;
    }

    /** Whether the champion explains more than it costs. */
    boolean showsOrder() {
        return bestMerit > 0;
    }

    /** Enters a rival that grows from this graph. */
    void enter(DraftGraph start, NoiseAssumption noise) {
        judge(develop(theory(start, noise, 0)));
    }

    /** Enters a rival that {@link Theory#guessIdle guesses idle}. In a world where that is wrong, most of it stays open. */
    void enterGuessingIdle(DraftGraph start) {
        Theory theory = theory(start, NoiseAssumption.NONE, 0);
        theory.guessIdle();
        Investigation rival = develop(theory);
        if (theory.graph().openEdgeCount()
                <= MOST_OPEN_AFTER_GUESSING * theory.graph().edgeCount()) {
            judge(rival);
        }
    }

    /** Enters a rival without noise, which is grown leniently at first. */
    void enterLeniently(DraftGraph start) {
        enter(grownLeniently(start, 0), NoiseAssumption.NONE);
    }

    /**
     * Enters two theories as one: the milestone's for the rows before it, and a new one for the rest. If they beat every
     * single theory, even one that starts from the new graph, the earlier rows are dropped.
     */
    void enterAfter(Milestone cut, DraftGraph start, NoiseAssumption noise) {
        DraftGraph grown = noise.isNone() ? grownLeniently(start, cut.row()) : start;
        Investigation rival = develop(theory(grown, noise, cut.row()));
        Theory theory = rival.theory();
        // After a small change most edges are as they were, so a graph that closes is not paid for twice.
        double gain =
                (theory.graph().isComplete() ? CodeLength.savings(theory) : CodeLength.of(theory)) - NATS_FOR_A_CHANGE;
        double merit = cut.merit() + gain;
        boolean mayWin = gain > 0 && (merit > bestMerit || isAloneInClosing(rival));
        if (mayWin && (!isMatchedWithoutChange(theory.graph(), merit) || isAloneInClosing(rival))) {
            crown(rival);
            hasDroppedRows = true;
        }
    }

    /** A graph that never closes can absorb a change by duplicate classes, which cost next to nothing. */
    private boolean isAloneInClosing(Investigation rival) {
        return rival.theory().graph().isComplete()
                && rival.isSound()
                && !champion.theory().graph().isComplete();
    }

    /** One slip or false reading upsets a graph as a change does, though it is too little to warrant noise. */
    private boolean isMatchedWithoutChange(DraftGraph graph, double merit) {
        for (NoiseAssumption noise : List.of(NoiseAssumption.NONE, NoiseAssumption.SLIPS, NoiseAssumption.SENSORS)) {
            Investigation rival = develop(theory(graph, noise, 0));
            judge(rival);
            if (CodeLength.of(rival.theory()) >= merit) {
                return true;
            }
        }
        return false;
    }

    /** Whether the champion explains only the rows after a milestone. No more rivals may then be entered. */
    boolean hasDroppedRows() {
        return hasDroppedRows;
    }

    /**
     * Grows a graph while forgiving a few mismatches. Without that, one wrong edge refutes the true sources of its
     * neighbours, and the duplicate classes that they are given instead hide it for good. Once they have their sources
     * back, all the conflicts point to it.
     */
    private DraftGraph grownLeniently(DraftGraph start, int firstRow) {
        Theory theory = theory(start, NoiseAssumption.LENIENT, firstRow);
        new Investigation(theory, classesAllowed()).review();
        return theory.graph();
    }

    private Theory theory(DraftGraph start, NoiseAssumption noise, int firstRow) {
        Theory best = champion.theory();
        // Slips that were fitted to a wrong graph would lead a fresh start back to it.
        boolean keepsSlips = noise.slips() && firstRow == 0 && start.size() > start.sensorCount();
        Experience experience =
                keepsSlips ? best.experience().copy() : best.experience().from(firstRow);
        Theory theory = new Theory(experience, start.copy(), noise, best.work());
        // The experiments were planned with these rules, and may make sense only with them.
        theory.rules().borrowFrom(best.rules());
        return theory;
    }

    private Investigation develop(Theory theory) {
        Investigation rival = new Investigation(theory, classesAllowed());
        rival.review();
        if (!theory.noise().isNone()) {
            // The first review had only a guess at the noise.
            rival.review();
        }
        theory.rules().stopBorrowing();
        rival.allowClasses(maxClasses);
        return rival;
    }

    private int classesAllowed() {
        return Math.min(maxClasses, champion.theory().graph().size() * 3 / 2 + SPARE_CLASSES);
    }

    private void judge(Investigation rival) {
        if (CodeLength.of(rival.theory()) > bestMerit + NATS_TO_WIN && isNoiseWarranted(rival.theory())) {
            crown(rival);
        }
    }

    private void crown(Investigation winner) {
        champion = winner;
        bestMerit = CodeLength.of(winner.theory());
    }

    /** Noise is assumed only where it shows, and given up only for a complete graph or when it no longer shows. */
    private boolean isNoiseWarranted(Theory rival) {
        if (rival.noise().slips()) {
            return rival.experience().slipCount() >= MIN_SLIPS
                    && rival.experience().slipRate() <= MAX_SLIP_RATE;
        }
        if (rival.noise().isInSensors()) {
            return NoiseMeter.rate(rival) > 0;
        }
        Theory best = champion.theory();
        return best.noise().isNone() || rival.graph().isComplete() || NoiseMeter.rate(best) == 0;
    }
}
