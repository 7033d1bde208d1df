package org.wander.sim;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.wander.learn.Inquiry;
import org.wander.learn.Stage;
import org.wander.model.Costs;
import org.wander.model.Model;
import org.wander.model.Plan;
import org.wander.model.Simulator;
import org.wander.text.Words;
import org.wander.world.World;

/**
 * Takes a robot to its goal again and again. On a trip it follows its model's plan; while it has none, or after one has gone
 * wrong, the learner explores. Between trips the learner has the world to itself, until it has converged.
 */
final class Trips {
    /** A rest between trips lasts this many ticks, plus a share of all so far, so that trips cost the learning little. */
    private static final int LEAST_REST = 20;

    private static final double REST_SHARE = 0.05;

    /** With no plan, the next search waits for this many ticks, plus a share of the trip so far. */
    private static final int LEAST_WAIT = 3;

    private static final double WAIT_SHARE = 0.1;

    private final Goal goal;
    private final World world;
    private final Costs costs;
    private final VisitLog log;

    /** What is left of the plan, and the readings that the model expects on the way, one after another. */
    private IntList route = IntList.of();

    private IntList expected = IntList.of();
    private Optional<int[]> numbered = Optional.empty();

    /** The tick at which the trip began, or at which the next will. */
    private long departure;

    private boolean isUnderWay;
    private long nextSearch;

    Trips(Goal goal, World world, Costs costs, Streams streams) {
        this.goal = goal;
        this.world = world;
        this.costs = costs;
        log = new VisitLog(world, streams);
        setOut(0);
    }

    /** The action that the plan calls for, if there is one. */
    OptionalInt nextAction() {
        return route.isEmpty() ? OptionalInt.empty() : OptionalInt.of(route.getInt(0));
    }

    /** Takes in a tick that the mind has seen. */
    void observe(long tick, int action, int[] reading, Inquiry mind) {
        if (isUnderWay
                && wanted().filter(values -> Plan.isGoal(values, reading)).isPresent()) {
            log.arrive(tick, tick - departure);
            isUnderWay = false;
            dropPlan();
            departure = tick + (mind.stage() == Stage.LEARNING ? LEAST_REST + (long) (REST_SHARE * (double) tick) : 0);
        } else if (!route.isEmpty()) {
            follow(tick, action, reading);
        }
        if (!isUnderWay && tick >= departure) {
            setOut(tick);
        }
        if (isUnderWay && route.isEmpty() && tick >= nextSearch) {
            wanted().flatMap(values -> Plan.toArrive(mind.model(), values, costs))
                    .ifPresentOrElse(actions -> adopt(actions, mind.model()), () -> explore(tick));
        }
    }

    private Optional<int[]> wanted() {
        numbered = numbered.or(() -> goal.numberedIn(world));
        return numbered;
    }

    private void setOut(long tick) {
        isUnderWay = true;
        departure = tick;
        nextSearch = tick;
        wanted().ifPresent(log::setOut);
    }

    private void adopt(int[] actions, Model model) {
        route = new IntArrayList(actions);
        expected = new IntArrayList();
        Simulator simulator = model.simulator();
        int[] reading = new int[model.sensorCount()];
        for (int action : actions) {
            simulator.step(action, reading);
            expected.addElements(expected.size(), reading);
        }
    }

    private void follow(long tick, int action, int[] reading) {
        boolean isAsPlanned = action == route.getInt(0)
                && IntStream.range(0, reading.length)
                        .allMatch(sensor ->
                                expected.getInt(sensor) == UNKNOWN || expected.getInt(sensor) == reading[sensor]);
        if (isAsPlanned) {
            route.removeInt(0);
            expected.removeElements(0, reading.length);
        } else {
            explore(tick);
        }
    }

    private void explore(long tick) {
        dropPlan();
        nextSearch = tick + LEAST_WAIT + (long) (WAIT_SHARE * (double) (tick - departure));
    }

    void dropPlan() {
        route = IntList.of();
        expected = IntList.of();
    }

    /** What it is doing, unless the learner has the world. */
    Optional<String> activity() {
        return route.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "Going to its goal, which its model says is " + Words.count(route.size(), "move") + " away.");
    }

    Visits visits() {
        return log.visits(goal.describe());
    }

    void save(DataOutput out) throws IOException {
        Binary.writeInts(out, route.toIntArray());
        Binary.writeInts(out, expected.toIntArray());
        out.writeLong(departure);
        out.writeBoolean(isUnderWay);
        out.writeLong(nextSearch);
        log.save(out);
    }

    void restore(DataInputStream in) throws IOException {
        route = new IntArrayList(Binary.readInts(in));
        expected = new IntArrayList(Binary.readInts(in));
        departure = in.readLong();
        isUnderWay = in.readBoolean();
        nextSearch = in.readLong();
        log.restore(in);
    }
}
