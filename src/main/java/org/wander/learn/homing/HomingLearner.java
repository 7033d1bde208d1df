package org.wander.learn.homing;

import static org.wander.learn.steps.Step.act;
import static org.wander.learn.steps.Step.give;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.wander.learn.Briefing;
import org.wander.learn.Stage;
import org.wander.learn.UnsuitableWorldException;
import org.wander.learn.angluin.ObservationTable;
import org.wander.learn.angluin.Readings;
import org.wander.learn.steps.PredictionWalk;
import org.wander.learn.steps.SequentialLearner;
import org.wander.learn.steps.Step;
import org.wander.model.MealyMachine;
import org.wander.model.Model;

/**
 * L* without a reset, after Rivest and Schapire, "Inference of finite automata using homing sequences" (1993).
 *
 * <p>The readings during a homing sequence h reveal the state that it ends in. So h stands in for the reset, with one
 * copy of L* for each response. At first h is empty. When a copy gets two answers to one word, two states share its
 * response, and that word tells them apart: it is added to h, and the copies are thrown away. Counterexamples come from
 * random walks.
 */
public final class HomingLearner extends SequentialLearner {
    private static final int CHECKS_PER_EDGE = 200;
    private static final int CHECKS_PER_WORD = 25;

    /** L* never asks the same thing twice, so one turn in this many repeats an old query to look for a contradiction. */
    private static final int TURNS_PER_REPEAT = 8;

    private static final int MAX_WALK = 1_000_000;
    private static final int MAX_STORED_READINGS = 4_000_000;

    private final int maxStates;
    private final Readings readings;
    private final MealyMachine blank;
    private final IntArrayList h = new IntArrayList();
    private final Map<IntList, Copy> copies = new HashMap<>();
    private final IntArrayList recent = new IntArrayList();

    private MealyMachine best;
    private int state = Model.UNKNOWN;
    private int extensions;
    private long storedReadings;
    private long queries;
    private long counterexamples;

    public HomingLearner(Briefing briefing, int maxStates) {
        super(briefing);
        this.maxStates = maxStates;
        this.readings = new Readings(briefing.sensorCount());
        this.blank = MealyMachine.blank(briefing.actionCount(), briefing.sensorCount());
        this.best = blank;
        this.queries = body.countedBefore("queries");
        this.counterexamples = body.countedBefore("counterexamples");
    }

    @Override
    protected Step<String> learn() {
        return perform(h.toIntArray()).map(this::copyFor).thenUse(copy -> {
            if (copy.conjecture().size() >= best.size()) {
                adopt(copy);
            }
            if (body.random().nextInt(TURNS_PER_REPEAT) == 0) {
                return ask(copy, copy.answers.randomWord(body.random())).then(this::learn);
            }
            int[] query = copy.nextQuery();
            return query.length > 0
                    ? ask(copy, query).thenAccept(copy::tell).then(this::learn)
                    : seekCounterexample(copy);
        });
    }

    private Copy copyFor(int[] response) {
        Copy copy = copies.computeIfAbsent(IntArrayList.wrap(response), _ -> new Copy(blank, maxStates, readings));
        // Each response needs a state of its own to start from.
        if (copies.size() > maxStates) {
            throw ObservationTable.tooManyStates(maxStates);
        }
        return copy;
    }

    private Step<int[]> ask(Copy copy, int[] word) {
        queries++;
        return perform(word).map(answer -> {
            store(copy, word, answer);
            return answer;
        });
    }

    private Step<String> seekCounterexample(Copy copy) {
        adopt(copy);
        recent.clear();
        return PredictionWalk.check(body, best, walkLength(), new Ramble(copy, body))
                .thenUse(walk -> {
                    if (!walk.failed()) {
                        return give("One table closed, and " + walk.evidence());
                    }
                    counterexamples++;
                    copy.refute(walk.actions());
                    store(copy, walk.actions(), recent.toIntArray());
                    return learn();
                });
    }

    /**
     * A missing state may show only some actions beyond a known one, so the walk grows with the number of such words. A
     * world that was hard to learn is hard to test, so it is also as long as the run so far.
     */
    private long walkLength() {
        long edges = (long) best.size() * best.actionCount();
        long deepWords = edges * best.actionCount() * best.actionCount();
        return Math.max(
                CHECKS_PER_EDGE * edges, Math.min(MAX_WALK, Math.max(CHECKS_PER_WORD * deepWords, body.moves())));
    }

    private void store(Copy copy, int[] word, int[] answer) {
        int sizeBefore = copy.answers.size();
        Optional<int[]> contradiction = copy.answers.add(word, answer);
        storedReadings += copy.answers.size() - sizeBefore;
        if (storedReadings > MAX_STORED_READINGS) {
            throw new UnsuitableWorldException(
                    "The homing learner's tables have outgrown their memory. Use the states learner, or auto.");
        }
        contradiction.ifPresent(this::extendHomingSequence);
    }

    private void extendHomingSequence(int[] word) {
        // Each extension parts two states for good, so a deterministic world needs fewer than it has states.
        if (++extensions >= maxStates) {
            throw ObservationTable.tooManyStates(maxStates);
        }
        h.addElements(h.size(), word);
        copies.clear();
        storedReadings = 0;
    }

    private Step<int[]> perform(int[] word) {
        recent.clear();
        return act(word).thenGive(recent::toIntArray);
    }

    /** Makes the conjecture of the copy whose response has just come up the model. */
    private void adopt(Copy copy) {
        best = copy.conjecture();
        state = best.current();
    }

    @Override
    protected void follow(int action, int[] reading) {
        recent.add(readings.numberOf(reading));
        state = best.next(state, action);
    }

    @Override
    public Model model() {
        MealyMachine model = best.withCurrent(state);
        return stage() == Stage.CONVERGED ? model.minimal() : model;
    }

    @Override
    protected String progress() {
        return "No table has passed its random walk yet. The states learner needs far fewer moves.";
    }

    @Override
    protected Map<String, Long> counts() {
        return Map.of("queries", queries, "counterexamples", counterexamples, "homing-length", (long) h.size());
    }
}
