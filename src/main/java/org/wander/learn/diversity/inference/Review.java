package org.wander.learn.diversity.inference;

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
    /** A theory that has only just been built has no odds yet to lay blame by. */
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
            if (isFirst && round == 1 && Conflict.find(theory).isPresent()) {
                audit.hearAll();
            }
            resolveConflicts();
            new Growth(theory, maxClasses, deadline).sweep();
            boolean isChanged = reshape();
            theory.refresh();
            isChanged |= refitNoise();
            audit.hearAll();

            IntList discredited = audit.discredited();
            boolean isSound = !isChanged && Conflict.find(theory).isEmpty() && discredited.isEmpty();
            if (isSound || round == MAX_ROUNDS) {
                return isSound;
            }
            theory.reopen(discredited);
        }
    }

    /** Reopens the edge that is likeliest to be at fault, until there is no conflict. */
    private void resolveConflicts() {
        for (Optional<Conflict> blame = Conflict.find(theory); blame.isPresent(); blame = Conflict.find(theory)) {
            theory.reopen(IntList.of(blame.get().likeliest()));
        }
    }

    /** Merges twins, or else drops unreadable classes, or else isolates an anomaly. Says whether it did any. */
    private boolean reshape() {
        DraftGraph graph = theory.graph();
        // A remembered class is worth keeping while an open edge may yet lead to it.
        boolean isTrimDue = Orbits.readableClasses(graph).length < graph.size()
                && (!graph.marks().hasMemories() || graph.trimmed().isComplete());
        boolean mayHideAnomaly = !theory.noise().isNone() && graph.isComplete() && audit.isCurrent();
        Optional<DraftGraph> reshaped = new Twins(theory)
                .merge()
                .or(() -> isTrimDue ? Optional.of(graph) : Optional.empty())
                .or(() -> mayHideAnomaly ? Anomaly.find(theory).map(odd -> odd.isolateIn(graph)) : Optional.empty());
        reshaped.ifPresent(theory::adopt);
        return reshaped.isPresent();
    }

    /** Finds the slips or measures the noise again, and says whether that changed any prediction. */
    private boolean refitNoise() {
        NoiseAssumption noise = theory.noise();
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
        theory.setNoise(rate < MIN_NOISE ? NoiseAssumption.NONE : new NoiseAssumption(rate, false));
        return theory.noise().isNone();
    }
}
