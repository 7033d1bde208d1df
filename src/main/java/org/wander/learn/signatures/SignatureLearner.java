package org.wander.learn.signatures;

import static org.wander.model.Model.UNKNOWN;

import java.util.Arrays;
import java.util.OptionalInt;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Findings;
import org.wander.learn.Stage;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.model.MealyMachine;

/**
 * Learns a Mealy machine from a world without faults, by experiments of its own choosing. The {@link MachineHypothesis} labels
 * each moment of the {@link Stretch} with a state, and the {@link Experimenter} chooses the moves that complete it. When
 * that drags on, as it would if the world had changed, it starts again without the older ticks.
 */
public final class SignatureLearner implements TraceLearner {
    /** An attempt drags on past these moves, and these for each edge. Unchanging worlds seldom take half as many. */
    private static final int SPARE_MOVES = 4000;

    private static final int MOVES_PER_EDGE = 100;

    private final Trace trace;
    private final UniformRandomProvider random;
    private final boolean mayHaveFaults;
    private Stretch history;
    private MachineHypothesis hypothesis;
    private Experimenter planner;
    private NoiseProbe probe;

    /** The action that it chose for the next tick, if it has been asked. */
    private OptionalInt action = OptionalInt.empty();

    private boolean isProbing;
    private boolean hasFoundFaults;
    private String reasonStuck = "";
    private int patience = 1;
    private int movesExploring;
    private int movesUnsettled;
    private long earlierWork;

    /** Learns from that tick on. */
    public SignatureLearner(Trace trace, int firstTick, boolean mayHaveFaults, UniformRandomProvider random) {
        this.trace = trace;
        this.random = random;
        this.mayHaveFaults = mayHaveFaults;
        history = new Stretch(trace, firstTick);
        hypothesis = new MachineHypothesis(history, random);
        planner = new Experimenter(hypothesis, random);
        probe = new NoiseProbe(hypothesis, random);
    }

    @Override
    public void catchUp() {
        int first = history.firstTick() + history.now();
        if (trace.breaksBefore(trace.length())) {
            action = OptionalInt.empty();
        }
        if (first == trace.length() || stage() == Stage.STUCK) {
            return;
        }
        boolean isAsWanted =
                action.isPresent() && (action.getAsInt() == NO_QUESTION || action.getAsInt() == trace.action(first));
        takeIn(trace.length() == first + 1 && isAsWanted && !trace.breaksBefore(first));
        if (movesExploring > patience * (SPARE_MOVES + (long) MOVES_PER_EDGE * hypothesis.labelling.edgeCount())) {
            // If it was only slow, doubling lets a later attempt finish.
            patience *= 2;
            startAgain((history.firstTick() + trace.length()) / 2);
        }
    }

    private void takeIn(boolean obeyed) {
        action = OptionalInt.empty();
        while (history.isBehind()) {
            history.advance();
        }
        probe.observe(obeyed);
        hasFoundFaults = probe.noiseFound() > 0;
        movesExploring += obeyed && !planner.isTesting() ? 1 : 0;
        hypothesis.catchUp();
        planner.observe(obeyed && !isProbing);
        movesUnsettled += planner.isTesting() ? 0 : 1;
        reasonStuck = StateLimits.reasonToStop(hypothesis, movesUnsettled).orElse("");
    }

    private void startAgain(int firstTick) {
        earlierWork = work();
        history = new Stretch(trace, firstTick);
        hypothesis = new MachineHypothesis(history, random);
        planner = new Experimenter(hypothesis, random);
        probe = new NoiseProbe(hypothesis, random);
        movesExploring = 0;
        movesUnsettled = 0;
        takeIn(false);
    }

    @Override
    public int nextAction() {
        if (action.isEmpty()) {
            int probing = mayHaveFaults ? probe.nextAction() : UNKNOWN;
            isProbing = probing != UNKNOWN;
            action = OptionalInt.of(isProbing ? probing : planner.nextAction());
        }
        return action.getAsInt();
    }

    /** Whether it has seen the world fail to repeat itself. It is then of no more use. */
    @Override
    public boolean expectsFaults() {
        return hasFoundFaults;
    }

    @Override
    public boolean isSound() {
        return hypothesis.labelling.liveStates().stream()
                .flatMap(state -> Arrays.stream(state.edges))
                .allMatch(edge -> edge.dissent.isEmpty());
    }

    @Override
    public MealyMachine model() {
        return hypothesis.toModel(hypothesis.labelling.current());
    }

    @Override
    public Stage stage() {
        return reasonStuck.isEmpty() ? Stage.LEARNING : Stage.STUCK;
    }

    @Override
    public Findings findings() {
        return Findings.of(
                reasonStuck.isEmpty() ? "Unfinished: some transitions were still untried or in doubt." : reasonStuck);
    }

    @Override
    public long work() {
        return earlierWork + history.work();
    }
}
