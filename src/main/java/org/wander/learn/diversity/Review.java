package org.wander.learn.diversity;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Optional;

/** One going-over of a theory in the light of its whole experience, which mends what it can. */
final class Review {
    private static final int MAX_ROUNDS = 3;
    private static final double MAX_NOISE = 0.16;
    private static final double MIN_NOISE = 1e-4;
    /** The estimate falls gently, since the edges that are settled first are those that the noise has spared. */
    private static final double FASTEST_NOISE_DECAY = 0.7;
    /** With fewer rows than this, an earlier model's estimate of the noise is the better one. */
    private static final int ROWS_TO_MEASURE_NOISE = 1000;

    private final Theory theory;
    private final Audit audit;
    private final int maxClasses;
    private final long deadline;
    /** A theory that has only just been built cannot wait for tests: it may not be chosen. */
    private final boolean isFirst;

    Review(Theory theory, Audit audit, int maxClasses) {
        this.theory = theory;
        this.audit = audit;
        isFirst = !audit.hasBegun();
        this.maxClasses = maxClasses;
        deadline = Growth.deadline(theory);
    }

    /** Mends the theory until nothing is left to mend or the rounds run out, and says which. It ends audited. */
    boolean hold() {
        for (int round = 1; ; round++) {
            theory.refresh();
            if (isFirst && round == 1 && Blame.find(theory).isPresent()) {
                audit.hearAll();
            }
            if (!resolveConflicts()) {
                audit.hearAll();
                theory.setBlame(Blame.find(theory));
                return false;
            }
            new Growth(theory, maxClasses, deadline).sweep();
            boolean isChanged = reshape();
            theory.refresh();
            isChanged |= refitNoise();
            audit.hearAll();
            theory.setBlame(Blame.find(theory));
            IntList discredited = audit.discredited();
            boolean isSound = !isChanged && theory.blame().isEmpty() && discredited.isEmpty();
            if (isSound || round == MAX_ROUNDS) {
                return isSound;
            }
            theory.reopen(discredited);
        }
    }

    /** Reopens the edges at fault, and says whether that was all: a conflict with no clear culprit waits for tests. */
    private boolean resolveConflicts() {
        Optional<Blame> blame = Blame.find(theory);
        while (blame.isPresent()
                && (isFirst || blame.get().isDecided(theory.experience().rows()))) {
            theory.reopen(IntList.of(blame.get().likeliest()));
            blame = Blame.find(theory);
        }
        return blame.isEmpty();
    }

    /** Merges twins, or else drops unreadable classes, or else isolates an anomaly. Says whether it did any. */
    private boolean reshape() {
        Graph graph = theory.graph();
        // A remembered class is worth keeping while an open edge may yet lead to it.
        boolean isTrimDue = Walks.readableClasses(graph).length < graph.size()
                && (graph.isComplete() || !graph.marks().hasMemories());
        boolean mayHideAnomaly = !theory.noise().isNone() && graph.isComplete() && audit.isCurrent();
        Optional<Graph> reshaped = new Twins(theory)
                .merge()
                .or(() -> isTrimDue ? Optional.of(graph) : Optional.empty())
                .or(() -> mayHideAnomaly ? Anomaly.find(theory).map(odd -> odd.isolateIn(graph)) : Optional.empty());
        reshaped.ifPresent(theory::adopt);
        return reshaped.isPresent();
    }

    /** Finds the slips or measures the noise again, and says whether that changed any prediction. */
    private boolean refitNoise() {
        Noise noise = theory.noise();
        Experience experience = theory.experience();
        if (noise.slips() && experience.setSlips(SlipFinder.slips(theory))) {
            theory.retrace();
            return true;
        }
        if (!noise.isInSensors()
                || (theory.graph().marks().hasMemories() && experience.rows() < ROWS_TO_MEASURE_NOISE)) {
            return false;
        }
        double rate = Math.min(MAX_NOISE, Math.max(NoiseMeter.rate(theory), FASTEST_NOISE_DECAY * noise.rate()));
        theory.setNoise(rate < MIN_NOISE ? Noise.NONE : new Noise(rate, false));
        return theory.noise().isNone();
    }
}
