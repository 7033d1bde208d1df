package org.wander.learn.steps;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.wander.learn.Briefing;
import org.wander.learn.Findings;
import org.wander.learn.Learner;
import org.wander.learn.Stage;

/** A learner that is one sequential procedure. It has converged when the procedure ends. */
public abstract class SequentialLearner implements Learner {
    protected final Body body;

    private final Procedure procedure = new Procedure(() -> learn().thenAccept(found -> evidence = found));

    /** There is no reading before the first action, so one is taken before the procedure starts. */
    private int[] plan = {0};

    private int taken;
    private Stage stage = Stage.LEARNING;
    private String evidence = "";

    protected SequentialLearner(Briefing briefing) {
        body = new Body(briefing);
    }

    /** The whole algorithm. It gives a sentence on what supports the model. */
    protected abstract Step<String> learn();

    /** Costs other than moves, by name. */
    protected abstract Map<String, Long> counts();

    /** A sentence on why the learner has not converged yet. */
    protected String progress() {
        return "The algorithm has not reached its end.";
    }

    /** Called at every tick, before the procedure goes on, to keep the model in step. */
    protected void follow(int action, int[] reading) {}

    /** How many actions of the latest {@link Step#act} have been followed. */
    protected final int taken() {
        return taken;
    }

    /** Those actions. */
    protected final IntStream actionsTaken() {
        return Arrays.stream(plan, 0, taken);
    }

    @Override
    public final int nextAction() {
        return plan[taken];
    }

    @Override
    public final void observe(int action, int[] reading) {
        follow(action, reading);
        if (++taken == plan.length) {
            body.feel(reading, taken);
            int[] next = procedure.resume();
            if (next.length > 0) {
                plan = next;
            } else {
                stage = Stage.CONVERGED;
            }
            taken = 0;
        }
    }

    @Override
    public final Stage stage() {
        return stage;
    }

    @Override
    public final Findings findings() {
        return new Findings(stage == Stage.CONVERGED ? evidence : progress(), 0, 0, counts());
    }
}
