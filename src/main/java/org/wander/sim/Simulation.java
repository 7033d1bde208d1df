package org.wander.sim;

import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.wander.world.copies.RemoteCopies;
import sim.engine.SimState;
import sim.engine.Steppable;
import sim.engine.Stoppable;

/** The MASON model: robots in worlds of their own, stepped in the order given. The schedule's time is the tick. */
public final class Simulation extends SimState implements AutoCloseable {
    private static final long serialVersionUID = 1L;

    /** A tick in which no robot can move ends after this long, so that the run can attend to its files and limits. */
    private static final long LONGEST_WAIT_MILLIS = 50;

    private static final int WAITS_TO_SETTLE = 10;

    private final List<Robot> robots;
    private final Semaphore answers = new Semaphore(0);
    private final boolean hasRemoteWorlds;
    private int running;

    public Simulation(List<Robot> robots) {
        // MASON's own generator is never drawn from: each robot has its streams, and an ordering to itself.
        super(0);
        this.robots = List.copyOf(robots);
        hasRemoteWorlds = robots.stream().anyMatch(robot -> robot.world() instanceof RemoteCopies);
        robots.forEach(robot -> robot.stopWaiting(answers::release));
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

    /** Gives every running robot one action, but for any that is still waiting for an answer. */
    public void tick() {
        if (hasRemoteWorlds) {
            answers.drainPermits();
            boolean anyCanMove = false;
            for (Robot robot : robots) {
                anyCanMove |= robot.status() == Status.RUNNING && robot.send();
            }
            if (!anyCanMove) {
                awaitAnswer();
            }
        }
        schedule.step(this);
    }

    private void awaitAnswer() {
        try {
            boolean _ = answers.tryAcquire(LONGEST_WAIT_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    /** Takes in the answers that are still to come, unless they are long in coming. */
    public void settle() {
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(WAITS_TO_SETTLE * LONGEST_WAIT_MILLIS);
        for (Robot robot : robots) {
            while (robot.status() == Status.RUNNING && robot.isAwaitingAnswers() && System.nanoTime() - deadline < 0) {
                if (robot.send()) {
                    robot.step(this);
                } else {
                    awaitAnswer();
                }
            }
            robot.discardAnswers();
        }
    }

    /** Ends the simulation as MASON does, and closes the worlds. */
    @Override
    public void finish() {
        super.finish();
        close();
    }

    @Override
    public void kill() {
        super.kill();
        running = 0;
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
