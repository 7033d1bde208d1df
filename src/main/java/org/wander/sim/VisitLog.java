package org.wander.sim;

import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.wander.model.Costs;
import org.wander.model.Model;
import org.wander.model.Plan;
import org.wander.model.Simulator;
import org.wander.sim.Visits.Visit;
import org.wander.world.SimulatedWorld;
import org.wander.world.World;

/** Records a robot's visits to its goal, and measures each against the shortest way and a random walker. The robot sees none of it. */
final class VisitLog {
    private static final int ALL_KEPT_UP_TO = 100;
    private static final double SPACING_OF_KEPT = 1.1;
    private static final int WALKERS = 9;
    private static final long NOT_KNOWN = -1;

    private final World world;
    private final Streams streams;
    private final List<Visit> kept = new ArrayList<>();
    private long count;
    private long shortest = NOT_KNOWN;
    private long walker = NOT_KNOWN;

    VisitLog(World world, Streams streams) {
        this.world = world;
        this.streams = streams;
    }

    private boolean willKeepNext() {
        return count < ALL_KEPT_UP_TO
                || count >= SPACING_OF_KEPT * (double) kept.getLast().number();
    }

    void setOut(int[] goal) {
        if (willKeepNext() && world instanceof SimulatedWorld simulated) {
            Model truth = simulated.truth();
            shortest = Plan.toArrive(truth, goal, Costs.EVEN)
                    .map(way -> (long) way.length)
                    .orElse(NOT_KNOWN);
            UniformRandomProvider random = streams.of("walkers " + count);
            walker = truth.unknownEdges() > 0 ? NOT_KNOWN : medianWalk(truth, goal, random);
        }
    }

    /** The walkers go in step, so that the slower half need not be followed to the end. */
    private static long medianWalk(Model truth, int[] goal, UniformRandomProvider random) {
        List<Simulator> walking =
                new ArrayList<>(Stream.generate(truth::simulator).limit(WALKERS).toList());
        int[] reading = new int[truth.sensorCount()];
        long moves = 0;
        for (; walking.size() > WALKERS / 2 && moves < Visits.LONGEST_WALK; moves++) {
            walking.removeIf(one -> {
                one.step(random.nextInt(truth.actionCount()), reading);
                return Plan.isGoal(goal, reading);
            });
        }
        return moves;
    }

    void arrive(long tick, long moves) {
        if (willKeepNext()) {
            kept.add(new Visit(count + 1, tick, moves, ifKnown(shortest), ifKnown(walker)));
        }
        count++;
    }

    private static @Nullable Long ifKnown(long moves) {
        return moves == NOT_KNOWN ? null : moves;
    }

    Visits visits(String goal) {
        return new Visits(goal, count, List.copyOf(kept));
    }

    void save(DataOutput out) throws IOException {
        out.writeLong(count);
        out.writeLong(shortest);
        out.writeLong(walker);
        Binary.writeList(out, kept, (to, visit) -> {
            to.writeLong(visit.number());
            to.writeLong(visit.tick());
            to.writeLong(visit.moves());
            to.writeLong(Objects.requireNonNullElse(visit.shortest(), NOT_KNOWN));
            to.writeLong(Objects.requireNonNullElse(visit.walker(), NOT_KNOWN));
        });
    }

    void restore(DataInputStream in) throws IOException {
        count = in.readLong();
        shortest = in.readLong();
        walker = in.readLong();
        kept.addAll(Binary.readList(
                in,
                from -> new Visit(
                        from.readLong(),
                        from.readLong(),
                        from.readLong(),
                        ifKnown(from.readLong()),
                        ifKnown(from.readLong()))));
    }
}
