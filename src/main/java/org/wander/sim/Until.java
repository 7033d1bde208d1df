package org.wander.sim;

/** What ends a robot's run, short of running out of ticks. */
public enum Until {
    /** The learner judges that it has finished. */
    CONVERGED(Status.CONVERGED),
    /** The model is exact, which only a simulated world can show. */
    EXACT(Status.EXACT),
    /** Nothing does. */
    MAX_TICKS(Status.MAX_TICKS);

    private final Status goal;

    Until(Status goal) {
        this.goal = goal;
    }

    /** The name in scenario files. */
    public String label() {
        return goal.label();
    }

    /** Whether the robot stopped for this reason, and not with a converged model that is known to be wrong. */
    public boolean isMetBy(RobotResult result) {
        return result.status() == goal && !result.isKnownWrong();
    }
}
