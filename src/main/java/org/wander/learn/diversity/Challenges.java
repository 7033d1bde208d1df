package org.wander.learn.diversity;

import java.util.stream.IntStream;

/**
 * Now and then builds rival theories from the whole experience, and keeps whichever has the most {@link Merit}. This
 * escapes from early mistakes that no single repair undoes, and it is how noise and slips are discovered.
 */
final class Challenges {
    private static final int FIRST_ROW = 60;
    /** Bounds on the gap between challenges, as shares of the experience. Within them, the wage decides. */
    private static final double MIN_GAP = 0.2;

    private static final double MAX_GAP = 0.5;
    private static final Work.Wage WAGE = new Work.Wage(15_000, 30);
    /** Larger theories are mended but not rebuilt, since one tick would take too long. */
    private static final int MAX_CELLS = 4_000_000;
    /** How many matches an edge needs to be kept in a core; the challenges take these in turn. */
    private static final int[] CORE_MATCHES = {6, 24, 12};
    /** A rival with more classes than one and a half times the incumbent's, and these, will not beat it. */
    private static final int SPARE_CLASSES = 40;

    private static final int MATCHES_TO_RULE_OUT_NOISE = 60;
    private static final int MIN_SLIPS = 2;
    private static final double MAX_SLIP_RATE = 0.03;
    private static final double NATS_TO_WIN = 1;

    private final Limits limits;
    private final Graph origin;
    private int nextRow = FIRST_ROW;
    private int held;

    /** The origin is the graph that learning began with: an earlier model's, or a blank. */
    Challenges(Limits limits, Graph origin) {
        this.limits = limits;
        this.origin = origin.copy();
    }

    /** Merit can be judged only just after a review. */
    boolean isDue(Investigation incumbent) {
        return incumbent.theory().experience().rows() >= nextRow && incumbent.hasJustReviewed();
    }

    /** The best of the incumbent and its challengers. */
    Investigation hold(Investigation incumbent) {
        Theory theory = incumbent.theory();
        int rows = theory.experience().rows();
        long before = theory.work().done();
        boolean isBeyondReproach = theory.noise().isNone() && theory.graph().isComplete() && incumbent.isSound();
        Investigation best = incumbent;
        if (!isBeyondReproach && (long) rows * theory.graph().size() < MAX_CELLS) {
            held++;
            Graph kept = origin.marks().hasMemories() ? origin : core(theory, CORE_MATCHES[held % CORE_MATCHES.length]);
            Graph blank = theory.graph().blank();
            best = challenge(best, kept, theory.noise());
            best = challenge(best, blank, theory.noise());
            Noise other = otherNoise(theory.noise());
            if (!other.isInSensors() || !rulesOutSensorNoise(theory)) {
                best = challenge(best, held % CORE_MATCHES.length == 0 ? blank : kept, other);
            }
        }
        double ticksToPay = WAGE.ticksToPay(theory.work().done() - before, theory.graph());
        nextRow = rows + (int) Math.min(MAX_GAP * rows, Math.max(MIN_GAP * rows, ticksToPay));
        return best;
    }

    /** Each of the two kinds of noise that the theory does not assume, in turn. */
    private Noise otherNoise(Noise noise) {
        if (held % 2 == 1) {
            return noise.isInSensors() ? Noise.NONE : Noise.SENSORS;
        }
        return noise.slips() ? Noise.NONE : Noise.SLIPS;
    }

    /** Noisy sensors would have spoilt an edge that has predicted a large part of all readings. */
    private static boolean rulesOutSensorNoise(Theory theory) {
        Graph graph = theory.graph();
        int enough = Math.max(MATCHES_TO_RULE_OUT_NOISE, theory.experience().rows() / (2 * graph.actionCount()));
        return theory.noise().isNone()
                && IntStream.range(0, graph.edgeCount())
                        .anyMatch(edge -> theory.odds(edge).tally().matches() >= enough);
    }

    /** The edges that have made this many predictions, as far as they can be read. */
    private static Graph core(Theory theory, int matches) {
        Graph core = theory.graph().copy();
        for (int edge = 0; edge < core.edgeCount(); edge++) {
            if (theory.odds(edge).tally().matches() < matches) {
                core.reopen(edge);
            }
        }
        return core.trimmed();
    }

    private Investigation challenge(Investigation champion, Graph start, Noise noise) {
        Theory incumbent = champion.theory();
        Theory theory = new Theory(incumbent.experience().copy(noise.slips()), start.copy(), noise, incumbent.work());
        int maxClasses = Math.min(limits.maxClasses(), incumbent.graph().size() * 3 / 2 + SPARE_CLASSES);
        Investigation rival = new Investigation(theory, maxClasses);
        if (start.size() == start.sensorCount() && held % 2 == 0) {
            // A false rule can spoil every graph that is built with it.
            theory.rules().suspend();
        } else {
            // The experiments were planned with the incumbent's rules, and may make sense only with them.
            theory.rules().borrowFrom(incumbent.rules());
        }
        rival.review();
        if (!noise.isNone()) {
            rival.review();
        }
        theory.rules().resume();
        rival.allowClasses(limits.maxClasses());
        boolean wins = Merit.of(theory) > Merit.of(incumbent) + NATS_TO_WIN && isNoiseWarranted(theory, incumbent);
        return wins ? rival : champion;
    }

    /** Noise is assumed only where it shows, and given up only for a complete graph or when it no longer shows. */
    private static boolean isNoiseWarranted(Theory rival, Theory incumbent) {
        if (rival.noise().slips()) {
            return rival.experience().slipCount() >= MIN_SLIPS
                    && rival.experience().slipRate() <= MAX_SLIP_RATE;
        }
        if (rival.noise().isInSensors()) {
            return NoiseMeter.rate(rival) > 0;
        }
        return incumbent.noise().isNone() || rival.graph().isComplete() || NoiseMeter.rate(incumbent) == 0;
    }
}
