package org.wander.learn.diversity;

import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Optional;

/**
 * Keeps one theory in line with the trace. Each tick only updates the edges that its reading bears on. Now and then, and
 * at every conflict, a <em>review</em> goes over the whole experience and mends the graph.
 */
final class Investigation {
    /** The work that each tick pays towards the next review, and the further work per class. */
    private static final int REVIEW_WORK_PER_TICK = 10_000;

    private static final int REVIEW_WORK_PER_CLASS = 60;
    /** Reviews are at least this share of the experience apart. */
    private static final double MIN_REVIEW_GAP = 0.01;

    private static final int MAX_ROUNDS = 3;
    /** An edge with this share of the blame is taken back at once. Otherwise the suspects are tested first. */
    private static final double GUILTY = 0.6;

    private static final int TICKS_PER_SUSPECT = 5;
    private static final double MAX_NOISE = 0.16;
    private static final double MIN_NOISE = 1e-4;
    private static final int ROWS_TO_MEASURE_NOISE = 1000;

    private final Theory theory;
    private Growth growth;
    private final Audit audit;
    private int nextReview;
    private boolean hasAnomaly;

    Investigation(Theory theory, int maxClasses) {
        this.theory = theory;
        growth = new Growth(theory, maxClasses);
        audit = new Audit(theory);
    }

    void setMaxClasses(int maxClasses) {
        growth = new Growth(theory, maxClasses);
    }

    Theory theory() {
        return theory;
    }

    /** Whether the last review left nothing to mend, and the graph is as it was then. */
    boolean isSound() {
        return audit.isCurrent() && theory.blame().isEmpty() && !hasAnomaly;
    }

    boolean hasJustReviewed() {
        return audit.isCurrent()
                && audit.rowsHeardAtOnce() == theory.experience().rows();
    }

    /** Takes in the ticks that the trace has gained. */
    void catchUp() {
        Experience experience = theory.experience();
        Lineages lineages = theory.lineages();
        boolean isDue = experience.rows() + experience.ticksBehind() >= nextReview || !audit.isInStep();
        IntSet witnessed = new IntLinkedOpenHashSet();
        while (experience.ticksBehind() > 0) {
            int row = experience.rows();
            experience.advance();
            lineages.addRow();
            for (int sensor = 0; sensor < theory.graph().sensorCount(); sensor++) {
                isDue |= theory.noise().isNone() && lineages.isMispredicted(row, sensor);
                int root = lineages.root(lineages.cell(row, sensor));
                int action = experience.action(lineages.rowOf(root));
                if (action != Experience.BREAK && lineages.prediction(row, sensor) == Votes.NONE) {
                    witnessed.add(theory.graph().edge(lineages.classOf(root), action));
                }
            }
            if (!isDue) {
                audit.hear(row);
            }
        }
        if (!isDue && theory.blame().isEmpty()) {
            growth.renewAllowance();
            growth.decide(witnessed.intStream());
        }
        if (isDue || !audit.isInStep()) {
            review();
        }
    }

    void review() {
        long before = theory.work().done();
        growth.renewAllowance();
        int round = 1;
        while (mend() && round++ < MAX_ROUNDS) {
            IntList discredited = audit.discredited();
            if (!discredited.isEmpty()) {
                theory.reopen(discredited);
            }
        }
        long pay = REVIEW_WORK_PER_TICK
                + (long) REVIEW_WORK_PER_CLASS * theory.graph().size();
        int rows = theory.experience().rows();
        double gap = Math.max((double) (theory.work().done() - before) / pay, MIN_REVIEW_GAP * rows);
        nextReview = rows
                + 1
                + (int)
                        (theory.blame().isPresent()
                                ? Math.min(
                                        gap,
                                        TICKS_PER_SUSPECT
                                                * theory.blame().get().shares().size())
                                : gap);
    }

    /** One round of a review. Says whether another might change more. */
    private boolean mend() {
        theory.refresh();
        boolean isReshaped = false;
        if (resolveConflicts()) {
            growth.sweep();
            isReshaped = reshape();
            theory.refresh();
        }
        boolean isRetuned = retune();
        audit.hearAll();
        boolean wasWaiting = theory.blame().isPresent();
        theory.setBlame(Blame.find(theory));
        return !wasWaiting
                && (isReshaped
                        || isRetuned
                        || theory.blame().isPresent()
                        || !audit.discredited().isEmpty());
    }

    /** Reopens the edges at fault. Says whether that was all of them, or whether a conflict needs more tests first. */
    private boolean resolveConflicts() {
        Optional<Blame> blame = Blame.find(theory);
        for (; blame.isPresent() && isDecided(blame.get()); blame = Blame.find(theory)) {
            theory.reopen(IntList.of(blame.get().likeliest()));
        }
        theory.setBlame(blame);
        return blame.isEmpty();
    }

    private boolean isDecided(Blame blame) {
        int waited = theory.experience().rows() - blame.row();
        return blame.shares().get(blame.likeliest()) >= GUILTY
                || waited > TICKS_PER_SUSPECT * blame.shares().size();
    }

    /** Merges twins, drops unreadable classes, or isolates an anomaly. Says whether it did. */
    private boolean reshape() {
        Graph graph = theory.graph();
        Optional<Graph> reshaped = new Twins(theory).merge();
        // A remembered class is worth keeping while an open edge may yet lead to it.
        boolean isAwaited = graph.hasMemories() && graph.openEdgeCount() > 0;
        if (reshaped.isEmpty() && !isAwaited && graph.readableClasses().length < graph.size()) {
            reshaped = Optional.of(graph);
        }
        hasAnomaly = false;
        if (reshaped.isEmpty() && !theory.noise().isNone() && audit.isCurrent() && graph.isComplete()) {
            reshaped = Anomaly.find(theory).map(anomaly -> anomaly.isolateIn(graph));
            hasAnomaly = reshaped.isPresent();
        }
        reshaped.ifPresent(theory::adopt);
        return reshaped.isPresent();
    }

    /** Fits the noise to the graph as it now is. Says whether that changed it much. */
    private boolean retune() {
        Noise old = theory.noise();
        if (old.isNone()) {
            return false;
        }
        if (old.slips()) {
            boolean isChanged = theory.experience().setSlips(SlipFinder.slips(theory));
            if (isChanged) {
                theory.retrace();
            }
            return isChanged;
        }
        if (theory.graph().hasMemories() && theory.experience().rows() < ROWS_TO_MEASURE_NOISE) {
            return false;
        }
        // The rate falls gently, since the edges that are settled first are those that the noise has spared.
        double rate = Math.min(MAX_NOISE, Math.max(NoiseMeter.rate(theory), old.rate() * 0.7));
        theory.setNoise(rate < MIN_NOISE ? Noise.NONE : new Noise(rate, false));
        return rate < MIN_NOISE;
    }
}
