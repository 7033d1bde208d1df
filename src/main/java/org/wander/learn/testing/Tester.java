package org.wander.learn.testing;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Trace;
import org.wander.learn.Whereabouts;
import org.wander.model.Conversions;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.Parts;
import org.wander.model.Resemblance;
import org.wander.model.Simulator;
import org.wander.model.UpdateGraph;
import org.wander.text.Words;

/**
 * Tests one model of any kind against the world, by a ladder of {@link Level}s. The model has passed when it has climbed
 * them all, and has gone unrefuted for longer than any alarm's period.
 */
public final class Tester {
    /** A graph with this few states is tested as a machine, whose tests rule more out. */
    private static final int FEW_STATES = 16;

    private static final int LEAST_LAPS = 3;
    private static final int LONGEST_LOAN = 400;

    private final Demands demands;
    private final Trace trace;
    private final Suite suite;
    private final Deque<Level> ladder;
    private final ChanceTest chanceTest;
    private final int[] predicted;
    private final long leastMoves;
    /** The ticks before the tests in which no alarm went off. They count in a team or among parts, which share the tests. */
    private final int quietTicks;

    private Simulator simulator;
    private IntList test = IntList.of();
    private @Nullable Level levelOfTest;
    private int done;
    private long moves;
    private long movesLent;
    /** The times that a miss has followed a hit. After a skipped action, misses come in a run. */
    private long faults;

    private boolean wasHit = true;

    /** The model is in step with the end of the trace, and knows all that any action with a fixed effect does. */
    public Tester(Model model, Folding folding, Demands demands, Trace trace, UniformRandomProvider random) {
        this.demands = demands;
        this.trace = trace;
        Model subject = asTested(model);
        suite = Suite.of(subject, folding, demands, random);
        chanceTest = new ChanceTest(trace, () -> (double) faults / (double) Math.max(1, moves), random);
        suite.recall(trace);
        ladder = new ArrayDeque<>(suite.ladder());
        ladder.add(new Replay(trace, this::hasMissed));
        ladder.add(chanceTest);
        leastMoves = suite.leastMoves();
        quietTicks = subject instanceof Parts || (demands.advice().copies() > 1 && subject.isFullyKnown())
                ? Whereabouts.ticksExplained(subject, trace, demands.thoroughness().period)
                : 0;
        simulator = subject.simulator();
        predicted = new int[model.sensorCount()];
    }

    /** The form in which a model is tested. */
    public static Model asTested(Model model) {
        if (!(model instanceof UpdateGraph) || !model.isFullyKnown()) {
            return model;
        }
        int maxWork = FEW_STATES * model.size() * Math.max(2, model.actionCount());
        return Conversions.toMachine(model, maxWork)
                .model()
                .filter(machine -> machine.size() <= FEW_STATES)
                .map(Model.class::cast)
                .orElse(model);
    }

    public int nextAction() {
        advance();
        if (done == test.size()) {
            begin(suite.furtherTest(model()));
        }
        return test.getInt(done);
    }

    /** Goes on to the ladder's next test, if the last one is over. */
    private void advance() {
        while (done == test.size() && !ladder.isEmpty()) {
            begin(ladder.element().nextTest(model()));
            if (test.isEmpty()) {
                ladder.remove();
            }
        }
    }

    private void begin(IntList actions) {
        levelOfTest = ladder.peek();
        test = actions;
        done = 0;
    }

    private void abandonTest() {
        if (done < test.size() && levelOfTest != null) {
            levelOfTest.abandon(test.size() - done);
        }
        begin(IntList.of());
    }

    /**
     * Hands out some tests for another copy of the world, which is in that state of the model. They count as passed, so
     * any that are not must come back as {@link #rerun}s. No actions, if there is nothing that another can do.
     */
    public Loan lend(Model start) {
        IntList actions = new IntArrayList();
        long wanted = Math.min(LONGEST_LOAN, 1 + movesLeft() / demands.advice().copies());
        boolean counts = false;
        Model there = start;
        suite.moveTo(there);
        while (actions.size() < wanted && !isRerunning()) {
            Optional<Level> level = Optional.ofNullable(ladder.peek()).filter(Level::suitsAnyCopy);
            if (level.isEmpty() && moves() >= leastMoves) {
                break;
            }
            IntList next = level.isPresent() ? level.get().nextTest(there) : suite.furtherTest(there);
            if (next.isEmpty()) {
                ladder.remove();
            }
            counts |= !next.isEmpty() && level.filter(Level::counts).isPresent();
            next.forEach(suite::passed);
            actions.addAll(next);
            movesLent += next.size();
            there = there.after(next.toIntArray());
        }
        suite.moveTo(model());
        return new Loan(start, actions, counts);
    }

    /** A test of every transition, which shows whether another copy is like this one. */
    public Loan tour(Model start) {
        return new Loan(start, suite.tour(start), false);
    }

    /** Makes these tests next. */
    public void rerun(List<Loan> loans) {
        ladder.addFirst(new Reruns(loans));
    }

    public boolean isRerunning() {
        return ladder.peek() instanceof Reruns;
    }

    /** Gives credit for what another copy of the world has tried. */
    public void recall(Trace other) {
        suite.recall(other);
        suite.moveTo(model());
    }

    /** Takes in a tick, whoever chose its action, and says whether the model predicted its reading. */
    public boolean observe(int tick) {
        int action = trace.action(tick);
        simulator.step(action, predicted);
        boolean hit = !trace.contradicts(tick, predicted);
        suite.passed(action);
        moves++;
        faults += !hit && wasHit ? 1 : 0;
        wasHit = hit;
        if (done < test.size() && test.getInt(done) == action && (hit || isInCountingLevel())) {
            done++;
        } else {
            abandonTest();
        }
        return hit;
    }

    /** Whether it is in the middle of a test that any other action would spoil. */
    public boolean isCounting() {
        return done < test.size() && isInCountingLevel();
    }

    private boolean isInCountingLevel() {
        return levelOfTest != null && levelOfTest.counts();
    }

    /** Whether it has gone round a loop often enough for a failure now to suggest a count. */
    public boolean hasCounted() {
        return isInCountingLevel() && IntStream.range(1, done / LEAST_LAPS + 1).anyMatch(this::hasRepeated);
    }

    private boolean hasRepeated(int period) {
        int repeats = 0;
        for (int move = period; move < done && repeats < (LEAST_LAPS - 1) * period; move++) {
            repeats = test.getInt(move) == test.getInt(move - period) ? repeats + 1 : 0;
        }
        return repeats >= (LEAST_LAPS - 1) * period;
    }

    /** Goes on from the other model's state, if that is this model in all else. Says whether it is. */
    public boolean resumeFrom(Model other) {
        Optional<Model> place = suite.placeOf(model(), asTested(other));
        place.ifPresent(here -> {
            if (!(here instanceof MealyMachine machine) || machine.current() != ((MealyMachine) model()).current()) {
                suite.moveTo(here);
                abandonTest();
            }
            simulator = here.simulator();
        });
        return place.isPresent();
    }

    /** Whether the other is the model under test, in whatever state. */
    public boolean isOf(Model other) {
        return Resemblance.differOnlyInState(model(), asTested(other));
    }

    /** The model under test, in step with the world. */
    public Model model() {
        return simulator.model();
    }

    public boolean hasPassed() {
        advance();
        return ladder.isEmpty() && moves() >= leastMoves && quietTicks + moves >= demands.thoroughness().period;
    }

    /** Whether all that is left is to find out what its misses mean. */
    public boolean hasRunItsSuite() {
        advance();
        return ladder.isEmpty() || ladder.element() instanceof Replay;
    }

    /** Whether the model has missed a reading, which it is excused only where faults are expected. */
    public boolean hasMissed() {
        return faults > 0;
    }

    /** Whether the world has proved to have no faults, though the model was excused its misses. */
    public boolean hasRuledOutFaults() {
        return chanceTest.hasRuledOutChance();
    }

    public Demands demands() {
        return demands;
    }

    /** The moves through which the model has stood. */
    public long moves() {
        return moves + movesLent;
    }

    /** Roughly how many more it must stand through. */
    public long movesLeft() {
        long ladderMoves = ladder.stream().mapToLong(Level::movesLeft).sum() + test.size() - done;
        return Math.max(
                ladderMoves, Math.max(leastMoves - moves(), demands.thoroughness().period - quietTicks - moves));
    }

    /** What it is looking for now, in a sentence. */
    public String activity() {
        return "Testing its model for " + (levelOfTest == null ? "a rare or late surprise" : levelOfTest.quarry())
                + ", with about " + Words.count(movesLeft(), "move") + " to go.";
    }

    /** What the tests have ruled out and what they have not, once the model has passed. */
    public String assurance() {
        List<String> ruledOut = new ArrayList<>(suite.ruledOut());
        ruledOut.add("an alarm that goes off every " + Words.number(quietTicks + moves) + " moves or fewer");
        List<String> leftOpen = new ArrayList<>(suite.leftOpen());
        leftOpen.add("a behaviour that only one long, unhinted sequence of actions reveals");
        if (hasMissed()) {
            leftOpen.add("anything rare enough to pass for a fault");
        }
        return "The model predicted every reading" + (hasMissed() ? ", faults aside," : "") + " through "
                + Words.count(moves(), "move") + " of " + demands.thoroughness().label() + " testing. Ruled out: "
                + String.join("; ", ruledOut) + ". Not ruled out: " + String.join("; ", leftOpen) + ".";
    }
}
