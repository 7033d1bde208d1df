package org.wander.learn.diversity.inference;

/**
 * Now and then holds a {@link Rivalry}, and decides who enters it. This escapes from early mistakes that no single
 * repair undoes, and it is how noise, slips and changes in the world are discovered.
 */
public final class Challenges {
    private static final int FIRST_ROW = 60;
    /** Bounds on the gap between challenges, as shares of the experience. Within them, the wage decides. */
    private static final double MIN_GAP = 0.2;

    private static final double MAX_GAP = 0.5;
    private static final Wage WAGE = new Wage(15_000, 30);
    /** Larger theories are mended but not rebuilt, since one tick would take too long. */
    private static final int MAX_CELLS = 4_000_000;
    /** How many matches an edge needs to be kept in a core; the challenges take these in turn. */
    private static final int[] CORE_MATCHES = {6, 24, 12};

    private static final int MATCHES_TO_RULE_OUT_NOISE = 60;

    private final GraphLimits limits;
    private final DraftGraph origin;
    private Milestones milestones = new Milestones();
    private int nextRow = FIRST_ROW;
    private int held;

    /** The origin is the graph that learning began with: an earlier model's, or a blank. */
    public Challenges(GraphLimits limits, DraftGraph origin) {
        this.limits = limits;
        this.origin = origin.copy();
    }

    /** Must be told of every review. Returns the incumbent or, if it was time for a challenge, whichever won. */
    public Investigation afterReview(Investigation incumbent) {
        int rows = incumbent.theory().experience().rows();
        if (milestones.noteReview(incumbent)) {
            // If the world has changed, a rival needs some rows from after that.
            nextRow = Math.max(nextRow, rows + (int) (MIN_GAP / 2 * rows));
        }
        return rows >= nextRow ? hold(incumbent) : incumbent;
    }

    public Investigation hold(Investigation incumbent) {
        Theory theory = incumbent.theory();
        long before = theory.work().done();
        Rivalry rivalry = new Rivalry(incumbent, limits.maxClasses());
        if (isWorthChallenging(incumbent)) {
            enterRivals(rivalry, theory);
        }
        if (rivalry.hasDroppedRows()) {
            milestones = new Milestones();
        }
        Theory best = rivalry.champion().theory();
        milestones.noteChallenge(best);
        int rows = best.experience().rows();
        double ticksToPay = WAGE.ticksToPay(theory.work().done() - before, theory.graph());
        nextRow = rows + (int) Math.min(MAX_GAP * rows, Math.max(MIN_GAP * rows, ticksToPay));
        return rivalry.champion();
    }

    private static boolean isWorthChallenging(Investigation incumbent) {
        Theory theory = incumbent.theory();
        boolean isBeyondReproach = theory.noise().isNone() && theory.graph().isComplete() && incumbent.isSound();
        return !isBeyondReproach
                && (long) theory.experience().rows() * theory.graph().size() < MAX_CELLS;
    }

    /** Each rival is dear, so its variants take turns from one challenge to the next. */
    private void enterRivals(Rivalry rivalry, Theory theory) {
        held++;
        DraftGraph core =
                origin.marks().hasMemories() ? origin : core(theory, CORE_MATCHES[held % CORE_MATCHES.length]);
        DraftGraph blank = theory.graph().blank();
        enterWithSameNoise(rivalry, theory.noise(), core, blank);
        enterWithOtherNoise(rivalry, theory, held / 2 % 2 == 0 ? blank : core);
        enterAfterChange(rivalry, theory, isEvenTurn() ? blank : core);
    }

    private void enterWithSameNoise(Rivalry rivalry, NoiseAssumption noise, DraftGraph core, DraftGraph blank) {
        rivalry.enter(core, noise);
        if (noise.isNone()) {
            rivalry.enterLeniently(core);
            rivalry.enterGuessingIdle(blank);
        }
        rivalry.enter(blank, noise);
    }

    /** Switches one kind of noise on, or off if the theory assumes it. */
    private void enterWithOtherNoise(Rivalry rivalry, Theory theory, DraftGraph start) {
        if (isEvenTurn()) {
            rivalry.enter(start, theory.noise().slips() ? NoiseAssumption.NONE : NoiseAssumption.SLIPS);
        } else if (!rulesOutSensorNoise(theory)) {
            rivalry.enter(start, theory.noise().isInSensors() ? NoiseAssumption.NONE : NoiseAssumption.SENSORS);
        }
    }

    /** A change is likeliest where a complete graph was upset. A graph that will not close may hide an earlier one. */
    private void enterAfterChange(Rivalry rivalry, Theory theory, DraftGraph start) {
        milestones.lastComplete().ifPresent(cut -> rivalry.enterAfter(cut, cut.graph(), cut.noise()));
        if (!rivalry.hasDroppedRows() && !theory.graph().isComplete() && rivalry.showsOrder()) {
            // The change may be passing for noise.
            NoiseAssumption noise = isEvenTurn() || theory.noise().slips() ? NoiseAssumption.NONE : theory.noise();
            milestones.wellBack(theory.experience().rows()).ifPresent(cut -> rivalry.enterAfter(cut, start, noise));
        }
    }

    private boolean isEvenTurn() {
        return held % 2 == 0;
    }

    /** Noisy sensors would have spoilt an edge that has predicted a large part of all readings. */
    private static boolean rulesOutSensorNoise(Theory theory) {
        DraftGraph graph = theory.graph();
        int enough = Math.max(MATCHES_TO_RULE_OUT_NOISE, theory.experience().rows() / (2 * graph.actionCount()));
        return theory.noise().isNone()
                && graph.edges().anyMatch(edge -> theory.odds(edge).tally().matches() >= enough);
    }

    /** The edges that have made this many predictions, as far as they can be read. */
    private static DraftGraph core(Theory theory, int matches) {
        DraftGraph core = theory.graph().copy();
        core.edges()
                .filter(edge -> theory.odds(edge).tally().matches() < matches)
                .forEach(core::reopen);
        return core.trimmed();
    }
}
