package org.wander.learn.diversity;

import java.util.List;

/**
 * Now and then builds rival theories from the whole experience, and keeps whichever has the most {@link Merit}. This
 * escapes from early mistakes that no single repair undoes, and it is how noise and slips are discovered.
 */
final class Challenges {
    private static final int FIRST_ROW = 60;
    private static final double MIN_GAP = 0.2;
    /** The work that each tick pays towards the next challenge, and the further work per class. */
    private static final int WORK_PER_TICK = 15_000;

    private static final int WORK_PER_CLASS = 30;
    /** Larger theories are mended but not rebuilt, since one tick would take too long. */
    private static final int MAX_CELLS = 4_000_000;

    private static final List<Noise> NOISES = List.of(Noise.SENSORS, Noise.SLIPS);
    private static final int MATCHES_FOR_LARGE_CORE = 6;
    private static final int MATCHES_FOR_SMALL_CORE = 24;
    private static final int SPARE_CLASSES = 40;

    private final Limits limits;
    private final Graph origin;
    private int nextRow = FIRST_ROW;
    private int held;
    private int starts;

    /** The origin is the graph that learning began with: an earlier model's, or a blank. */
    Challenges(Limits limits, Graph origin) {
        this.origin = origin.trimmed();
        this.limits = limits;
    }

    boolean isDue(Investigation incumbent) {
        Theory theory = incumbent.theory();
        return theory.experience().rows() >= nextRow && incumbent.hasJustReviewed();
    }

    /** The best of the incumbent and its challengers. */
    Investigation hold(Investigation incumbent) {
        Theory theory = incumbent.theory();
        int rows = theory.experience().rows();
        long before = theory.work().done();
        Investigation best = incumbent;
        boolean isSettled = theory.noise().isNone() && theory.graph().isComplete() && incumbent.isSound();
        if (!isSettled && (long) rows * theory.graph().size() < MAX_CELLS) {
            Noise other = NOISES.get(held++ % NOISES.size());
            boolean isKnownKind =
                    !theory.noise().isNone() && other.slips() == theory.noise().slips();
            best = better(best, rebuild(theory, start(theory), theory.noise()));
            best = better(
                    best,
                    rebuild(
                            theory,
                            origin.hasMemories() ? origin.trimmed() : start(theory),
                            isKnownKind ? Noise.NONE : other));
        }
        long pay = WORK_PER_TICK + (long) WORK_PER_CLASS * theory.graph().size();
        nextRow = rows
                + (int) Math.min(
                        rows, Math.max(MIN_GAP * rows, (double) (theory.work().done() - before) / pay));
        return best;
    }

    /** Rivals start in turn from less and less of the incumbent, down to nothing. */
    private Graph start(Theory incumbent) {
        int kind = starts++ % 3;
        return kind == 2
                ? incumbent.graph().blank()
                : core(incumbent, kind == 0 ? MATCHES_FOR_LARGE_CORE : MATCHES_FOR_SMALL_CORE);
    }

    /** The edges that have made this many predictions, and the classes that they need. */
    private static Graph core(Theory theory, int matches) {
        Graph core = theory.graph().merged(testClass -> testClass);
        for (int edge = 0; edge < core.edgeCount(); edge++) {
            if (theory.odds(edge).tally().matches() < matches && !core.isRemembered(edge)) {
                core.set(edge, org.wander.model.Model.UNKNOWN);
            }
        }
        return core.trimmed();
    }

    private Investigation rebuild(Theory incumbent, Graph start, Noise noise) {
        Experience experience = incumbent.experience().copy(noise.slips());
        Theory theory = new Theory(experience, start, noise, incumbent.work());
        // A rival that outgrows the incumbent by much will not beat it.
        Investigation rival = new Investigation(
                theory, Math.min(limits.maxClasses(), incumbent.graph().size() * 3 / 2 + SPARE_CLASSES));
        rival.review();
        if (!noise.isNone()) {
            rival.review();
        }
        return rival;
    }

    private Investigation better(Investigation incumbent, Investigation rival) {
        Theory theory = rival.theory();
        boolean isWarranted = theory.noise().slips()
                ? theory.experience().slipCount() >= 2
                : theory.noise().isNone() || NoiseMeter.rate(theory) > 0;
        if (!isWarranted || Merit.of(theory) <= Merit.of(incumbent.theory()) + 1) {
            return incumbent;
        }
        rival.setMaxClasses(limits.maxClasses());
        return rival;
    }
}
