package org.wander.sim;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sim.engine.SimState;
import sim.engine.Steppable;
import sim.engine.Stoppable;

/** The MASON model: robots in worlds of their own, stepped in the order given. The schedule's time is the tick. */
public final class Simulation extends SimState implements AutoCloseable {
    private static final long serialVersionUID = 1L;

    private final List<Robot> robots;
    private int running;

    public Simulation(List<Robot> robots) {
        // MASON's own generator is never drawn from: each robot has its streams, and an ordering to itself.
        super(0);
        this.robots = List.copyOf(robots);
    }

    public List<Robot> robots() {
        return robots;
    }

    /** Schedules each robot that has not stopped, from its next tick. */
    @Override
    public void start() {
        super.start();
        running = 0;
        for (int ordering = 0; ordering < robots.size(); ordering++) {
            Robot robot = robots.get(ordering);
            if (robot.status() == Status.RUNNING) {
                Turn turn = new Turn(robot);
                turn.repetition = schedule.scheduleRepeating((double) robot.ticks() + 1, ordering, turn);
                running++;
            }
        }
    }

    /** Whether any robot was still running after its last turn. */
    public boolean isRunning() {
        return running > 0;
    }

    /** Gives every running robot one action. */
    public void tick() {
        schedule.step(this);
    }

    /** Runs until every robot has stopped, closes the worlds, and gives the results. */
    public List<RobotResult> runToEnd() {
        try {
            start();
            while (isRunning()) {
                tick();
            }
            return results();
        } finally {
            close();
        }
    }

    public List<RobotResult> results() {
        return robots.stream().map(Robot::result).toList();
    }

    /** Closes every world, which ends any external programs. */
    @Override
    public void close() {
        robots.forEach(robot -> robot.world().close());
    }

    /** Steps a robot, and leaves the schedule when the robot stops. */
    private final class Turn implements Steppable {
        private static final long serialVersionUID = 1L;

        private final Robot robot;
        private @Nullable Stoppable repetition;

        Turn(Robot robot) {
            this.robot = robot;
        }

        @Override
        public void step(SimState state) {
            robot.step(state);
            if (robot.status() != Status.RUNNING && repetition != null) {
                repetition.stop();
                running--;
            }
        }
    }
}
