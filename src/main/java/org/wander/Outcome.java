package org.wander;

import java.util.Optional;
import org.wander.sim.Robot;
import org.wander.sim.RobotResult;
import org.wander.sim.Status;
import org.wander.sim.Until;
import org.wander.text.Words;

/** How far a robot had got at one tick, and its model then. It does not change as the robot goes on. */
public final class Outcome {
    private final RobotResult result;
    private final WorldModel model;
    private final Optional<RuntimeException> fault;

    private Outcome(Robot robot) {
        result = robot.result();
        model = new WorldModel(robot.bestModel());
        fault = robot.fault();
    }

    /** Where the robot stands now. Call it between the robot's steps. */
    public static Outcome of(Robot robot) {
        return new Outcome(robot);
    }

    /** Whether the robot stopped because it had learned the world: its model passed its tests, or is exact. */
    public boolean isLearned() {
        return Until.CONVERGED.isMetBy(result) || Until.EXACT.isMetBy(result);
    }

    /**
     * The learned model, in the state that the robot left the world in.
     *
     * @throws IllegalStateException unless {@link #isLearned}. The message says why, and the cause is whatever the world
     *     or the learner threw
     */
    public WorldModel model() {
        if (!isLearned()) {
            throw new IllegalStateException("The robot has no finished model (" + this + ")", fault.orElse(null));
        }
        return model;
    }

    /** The best model so far, which may be wrong or have unknown parts unless {@link #isLearned}. */
    public WorldModel bestModel() {
        return model;
    }

    /** The status, the number of actions taken, the accuracy and the learner's evidence. */
    public RobotResult result() {
        return result;
    }

    /** The status and ticks, with what supports the model or what went wrong. */
    @Override
    public String toString() {
        boolean refuted = result.status() == Status.CONVERGED && !isLearned();
        String evidence = refuted
                ? "the world shows that the model is wrong"
                : result.findings().evidence();
        String reason = fault.isPresent() || result.status() == Status.TRAPPED
                ? result.notes().getFirst()
                : evidence;
        return result.status().label() + " at tick " + Words.number(result.ticks()) + ": " + reason;
    }
}
