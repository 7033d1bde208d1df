package org.wander.learn.steps;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntSupplier;
import org.wander.model.Model;
import org.wander.model.Simulator;
import org.wander.text.Words;

/**
 * A random walk that checks a finished model's predictions, and ends at the first wrong one. Without it, an algorithm
 * in a world that breaks its assumptions would stop with a wrong model and no warning.
 */
public final class PredictionWalk {
    private static final int MIN_MOVES = 300;

    /** A walk whose readings seldom change tests little, so it goes on until they have changed this often. */
    private static final int MIN_CHANGES = 100;

    private static final int MAX_MOVES_AWAITING_CHANGES = 250_000;

    private final Body body;
    private final IntSupplier chooser;
    private final Simulator simulator;
    private final long length;
    private final IntArrayList actions = new IntArrayList();
    private final int[] predicted;
    private final int[] previous;
    private int changes;
    private boolean failed;

    private PredictionWalk(Body body, Model model, long length, IntSupplier chooser) {
        this.body = body;
        this.chooser = chooser;
        this.simulator = model.simulator();
        this.length = Math.max(MIN_MOVES, length);
        this.predicted = new int[model.sensorCount()];
        this.previous = new int[model.sensorCount()];
    }

    /** Checks a model that is in step with the world, for a number of moves in proportion to its edges. */
    public static Step<PredictionWalk> check(Body body, Model model, int movesPerEdge) {
        return check(body, model, (long) movesPerEdge * model.size() * model.actionCount(), body::randomAction);
    }

    /** Checks a model that is in step with the world, on at least this many of the chooser's actions. */
    public static Step<PredictionWalk> check(Body body, Model model, long length, IntSupplier chooser) {
        PredictionWalk walk = new PredictionWalk(body, model, length, chooser);
        return Step.repeatWhile(walk::goesOn, walk::move).thenGive(() -> walk);
    }

    /** Whether the last action's reading was predicted wrongly. */
    public boolean failed() {
        return failed;
    }

    public int[] actions() {
        return actions.toIntArray();
    }

    /** The end of a sentence that says what a walk which did not fail has shown. */
    public String evidence() {
        return "the model then predicted a random walk of " + Words.count(actions.size(), "move") + ".";
    }

    private boolean goesOn() {
        boolean tooQuiet = changes < MIN_CHANGES && actions.size() < MAX_MOVES_AWAITING_CHANGES;
        return !failed && (actions.size() < length || tooQuiet);
    }

    private Step<?> move() {
        int action = chooser.getAsInt();
        actions.add(action);
        System.arraycopy(predicted, 0, previous, 0, previous.length);
        simulator.step(action, predicted);
        changes += Arrays.equals(predicted, previous) ? 0 : 1;
        return Step.act(action).thenRun(() -> failed = !Arrays.equals(predicted, body.senseAll()));
    }
}
