package org.wander.learn.values;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Briefing;
import org.wander.learn.Findings;
import org.wander.learn.Stage;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.learn.Work;
import org.wander.learn.mind.Mind;
import org.wander.learn.mind.Minds;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.Tables;

/**
 * Learns a controller and values in two steps. A {@link Mind} learns the controller from the signals, with all the moved
 * values seen as one. A {@link ValueInference} then finds how each of its transitions moves them.
 */
public final class ControllerLearner implements TraceLearner {
    /** What the controller's mind sees in place of a moved value. Signals are numbered from one higher. */
    static final int MOVED = 0;

    private static final double CHALLENGE_SPACING = 1.5;
    private static final int MOST_CELLS_TO_CHALLENGE = 2_500_000;
    /** Where the controller's state nearly tells the values, the world is little more than a machine. */
    private static final double LEAST_VARIETY = 0.15;

    private static final int MOST_STATES = 500;
    private static final int SPARE_MOVES = 10_000;
    private static final int MOVES_PER_TRANSITION = 250;
    private static final int MOVES_PER_EDGE = 100;
    private static final int MOST_EDGES = 200_000;

    /** Each class takes memory at each tick, so classes that breed more must be stopped. */
    private static final int MOST_CELLS = 12_000_000;

    private static final int TICKS_BETWEEN_CHECKS = 200;

    private final Trace trace;
    private final Trace signals;
    private final BitSet isSignal;
    private final Mind controller;
    private final UniformRandomProvider random;
    private final Work work = new Work();
    private final int start;
    private @Nullable ValueInference inference;
    private @Nullable ValueExplorer explorer;
    private int nextChallenge;
    private int questions;

    private boolean isHopeless;

    public ControllerLearner(Briefing briefing, Trace trace, BitSet isSignal, Minds controllers) {
        this.trace = trace;
        this.isSignal = isSignal;
        random = briefing.random();
        signals = new Trace(trace.actionCount(), trace.sensorCount());
        controller = controllers.create(
                trace.actionCount(), trace.sensorCount(), briefing.advice().forController());
        start = trace.length();
        catchUp();
    }

    @Override
    public void catchUp() {
        for (int tick = signals.length(); tick < trace.length(); tick++) {
            if (trace.breaksBefore(tick)) {
                signals.addBreak();
            }
            int[] seen = IntStream.of(trace.reading(tick))
                    .map(value -> isSignal.get(value) ? value + 1 : MOVED)
                    .toArray();
            signals.add(trace.action(tick), seen);
            if (tick >= start) {
                controller.observe(trace.action(tick), seen);
            }
        }
        if (trace.breaksBefore(trace.length())) {
            controller.loseTrack();
        }
        if (controller.stage() != Stage.CONVERGED) {
            inference = null;
        } else if (inference != null) {
            inference.catchUp();
            challenge(inference);
        } else if (controller.model() instanceof MealyMachine machine
                && !controller.findings().faults().areAny()) {
            ValueInference first = new ValueInference(new ValueGraph(machine), trace, signals, work);
            isHopeless |= machine.size() == 1 || first.variety() < LEAST_VARIETY;
            adopt(first);

            nextChallenge = (int) (CHALLENGE_SPACING * trace.length());
        }
        isHopeless |= (controller.stage() != Stage.LEARNING && inference == null)
                || (questions % TICKS_BETWEEN_CHECKS == 0 && isOverdue());
    }

    private void adopt(ValueInference chosen) {
        inference = chosen;
        explorer = new ValueExplorer(chosen, trace, random);
    }

    /** Classes that were made on little evidence breed more, so now and then it starts afresh from the whole trace. */
    private void challenge(ValueInference incumbent) {
        if (trace.length() >= nextChallenge
                && !incumbent.isComplete()
                && incumbent.cellCount() < MOST_CELLS_TO_CHALLENGE) {
            nextChallenge = (int) (CHALLENGE_SPACING * trace.length());
            ValueInference rival =
                    new ValueInference(new ValueGraph((MealyMachine) controller.model()), trace, signals, work);
            rival.develop(2 * incumbent.model().size());
            if (rival.isComplete() || rival.merit() > incumbent.merit()) {
                adopt(rival);
            }
        }
    }

    private boolean isOverdue() {
        int states = controller.model().size();
        long edges = inference == null ? 0 : inference.model().edgeCount();
        boolean isExploring = inference == null ? !controller.outlook().isTesting() : !inference.isComplete();
        long allowed =
                SPARE_MOVES + (long) MOVES_PER_TRANSITION * states * trace.actionCount() + MOVES_PER_EDGE * edges;
        boolean isTooLarge = states > MOST_STATES || edges > MOST_EDGES;
        return isTooLarge
                || (isExploring && (questions > allowed || (inference != null && inference.cellCount() > MOST_CELLS)));
    }

    @Override
    public int nextAction() {
        questions++;
        return inference == null || explorer == null ? controller.nextAction() : explorer.nextAction();
    }

    @Override
    public Model model() {
        if (inference != null) {
            return inference.model();
        }
        return controller.model() instanceof MealyMachine machine
                ? new ValueGraph(machine).model(machine.current(), Tables.unknown(trace.sensorCount()))
                : MealyMachine.blank(trace.actionCount(), trace.sensorCount());
    }

    @Override
    public Stage stage() {
        return isHopeless ? Stage.STUCK : Stage.LEARNING;
    }

    @Override
    public Findings findings() {
        return Findings.of(
                inference == null
                        ? "Unfinished: it was learning a controller."
                        : "Unfinished: it was learning how its controller moves the values.");
    }

    @Override
    public long work() {
        return work.done();
    }
}
