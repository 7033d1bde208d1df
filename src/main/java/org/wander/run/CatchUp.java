package org.wander.run;

import java.util.Optional;
import java.util.function.Consumer;
import org.wander.sim.Robot;
import org.wander.sim.RobotListener;
import org.wander.text.Words;

/** Reports on the replay of a run's stored moves, and holds it to the time limit. */
public final class CatchUp implements RobotListener {
    private static final double FIRST_LINE_SECONDS = 5;
    private static final double LONGEST_GAP_SECONDS = 60;

    /** The time ran out before the stored moves had been replayed. The run's folder is as it was. */
    public static final class OutOfTimeException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private OutOfTimeException(String message) {
            super(message);
        }
    }

    private final Optional<Cadence> timeLimit;
    private final Cadence lines = Cadence.slowing(FIRST_LINE_SECONDS, LONGEST_GAP_SECONDS);
    private final Consumer<String> messages;

    CatchUp(Optional<Cadence> timeLimit, Consumer<String> messages) {
        this.timeLimit = timeLimit;
        this.messages = messages;
    }

    @Override
    public void replayed(Robot robot, long moves) {
        if (timeLimit.filter(Cadence::isDue).isPresent()) {
            throw new OutOfTimeException("The time limit was reached while " + robot.name() + " was " + doing(moves)
                    + ". Nothing has changed; resume with a larger --max-seconds.");
        }
        if (lines.takeTurn()) {
            messages.accept(robot.name() + ": " + doing(moves) + " of at most " + Words.number(robot.ticks()));
        }
    }

    private static String doing(long moves) {
        return "replaying its stored moves, at move " + Words.number(moves);
    }
}
