package org.wander.world.check;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.model.InputException;
import org.wander.text.Words;
import org.wander.world.SimulatedWorld;
import org.wander.world.World;
import org.wander.world.WorldException;
import org.wander.world.process.ProcessWorld;

/** Gives a world random actions, and then gives fresh copies of it the same ones. It stops at the first fault. */
public final class WorldCheck {
    /** Time for a greeting or a second line to arrive, which a quick next action would take for its own answer. */
    private static final Duration STRAY_LINE_PAUSE = Duration.ofMillis(300);

    private static final int PAUSED_MOVES = 2;
    private static final int FEWEST_MOVES_TO_JUDGE_VALUES = 100;

    private static final String OWN_STATE_OR_CHANCE = " That is expected of a device that keeps its state between "
            + "starts, which Wander can still learn. Otherwise the answers depend on chance, the time or "
            + "something else besides the actions, and an exact model may not exist.";
    private static final String FOREIGN_CHANCE =
            " A world must take all its chance from the random source that it is given, and share no state with others.";

    private final Supplier<World> copies;
    private final List<Finding> findings = new ArrayList<>();

    /** How a part of the check went. */
    public enum Grade {
        OK,
        NOTE,
        FAULT
    }

    public record Finding(Grade grade, String text) {}

    /** The first copy takes {@code moves} actions, or as many as it answers in {@code time}. */
    public record Effort(int moves, Duration time) {}

    private WorldCheck(Supplier<World> copies) {
        this.copies = copies;
    }

    /** Checks a world, given a way to make it again and again from the same settings and seed. */
    public static List<Finding> run(Supplier<World> copies, Effort effort, UniformRandomProvider random) {
        WorldCheck check = new WorldCheck(copies);
        try {
            Transcript transcript = check.firstCopy(effort, random);
            if (check.secondCopy(transcript) instanceof SimulatedWorld) {
                check.simulation(transcript);
            }
        } catch (InputException badSettings) {
            throw badSettings;
        } catch (Fault | WorldException fault) {
            check.add(Grade.FAULT, String.valueOf(fault.getMessage()));
        } catch (RuntimeException bug) {
            StackTraceElement[] trace = bug.getStackTrace();
            check.add(Grade.FAULT, "It threw " + bug + (trace.length == 0 ? "" : " at " + trace[0]));
        }
        return List.copyOf(check.findings);
    }

    private Transcript firstCopy(Effort effort, UniformRandomProvider random) {
        Transcript transcript = new Transcript();
        try (Trial trial = new Trial(copies.get())) {
            World world = trial.world();
            trial.checkNames();
            world.warnings().forEach(warning -> add(Grade.NOTE, warning));
            Instant end = Instant.now().plus(effort.time());
            for (int move = 0; move < effort.moves(); move++) {
                int action = random.nextInt(world.actions().size());
                transcript.add(action, trial.act(move, action));
                if (move < PAUSED_MOVES && world instanceof ProcessWorld) {
                    LockSupport.parkNanos(STRAY_LINE_PAUSE.toNanos());
                } else if (Instant.now().isAfter(end)) {
                    break;
                }
            }
            add(Grade.OK, "It answered " + Words.count(transcript.size(), "random action") + " properly.");
            noteSensors(world.sensors(), transcript);
        }
        return transcript;
    }

    private void noteSensors(List<String> sensors, Transcript transcript) {
        if (transcript.size() < FEWEST_MOVES_TO_JUDGE_VALUES) {
            return;
        }
        long most = 0;
        for (int sensor = 0; sensor < sensors.size(); sensor++) {
            long distinct = transcript.distinctValues(sensor);
            most = Math.max(most, distinct);
            if (distinct > transcript.size() / 2) {
                add(
                        Grade.NOTE,
                        Words.quoted(sensors.get(sensor)) + " read " + Words.count(distinct, "different value")
                                + ". If they hold a time or a counter, no finite model fits them.");
            }
        }
        if (most == 1) {
            add(Grade.NOTE, "Every answer was the same. Does the world know these actions?");
        }
    }

    private World secondCopy(Transcript transcript) {
        try (Trial trial = new Trial(copies.get())) {
            World world = trial.world();
            String again = world instanceof ProcessWorld ? "Started again" : "Made again from the same seed";
            transcript.replay(trial, 0).ifPresent(difference -> {
                throw new Fault(again + ", it answered the same actions differently: " + difference
                        + (world instanceof SimulatedWorld ? FOREIGN_CHANCE : OWN_STATE_OR_CHANCE));
            });
            add(Grade.OK, again + ", it gave the same answers.");
            return world;
        }
    }

    private void simulation(Transcript transcript) {
        try (Trial trial = new Trial(copies.get())) {
            SimulationCheck.checkTruth(trial, transcript);
            add(Grade.OK, "The model that scores a robot agrees with its answers.");
        }
        try (Trial saved = new Trial(copies.get());
                Trial restored = new Trial(copies.get())) {
            SimulationCheck.checkRestore(saved, restored, transcript);
            add(Grade.OK, "Saved and restored, it carried on in the same way.");
        }
    }

    private void add(Grade grade, String text) {
        findings.add(new Finding(grade, text));
    }
}
