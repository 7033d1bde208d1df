package org.wander.sim;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.Simulator;
import org.wander.model.Tables;
import org.wander.model.UpdateGraph;

/** Runs a model beside a world. After a miss it finds its place again from the readings, as a robot would. */
final class Follower {
    private final Model model;
    private final IntList everyState;
    private Simulator simulator;

    /** The states of a machine that fit the readings since it was last lost. The first is the best guess. */
    private IntList possible;

    Follower(Model model) {
        this.model = model;
        everyState = Tables.upTo(model.size());
        simulator = model.simulator();
        possible = model instanceof MealyMachine machine && machine.current() != UNKNOWN
                ? IntList.of(machine.current())
                : IntList.of();
    }

    /** What the model expected the action to read. */
    int[] guessAndSee(int action, int[] reading) {
        int[] guess = Tables.unknown(reading.length);
        if (model instanceof MealyMachine machine) {
            if (!possible.isEmpty()) {
                Arrays.setAll(guess, sensor -> machine.output(possible.getInt(0), action, sensor));
            }
            int expected = possible.isEmpty() ? UNKNOWN : machine.next(possible.getInt(0), action);
            possible = successors(machine, possible, action, reading);
            if (possible.isEmpty()) {
                possible = successors(machine, everyState, action, reading);
            }
            if (possible.isEmpty() && expected != UNKNOWN) {
                possible = IntList.of(expected);
            }
        } else {
            simulator.step(action, guess);
            simulator.fillIn(reading);
            if (model instanceof UpdateGraph && isWrong(guess, reading)) {
                simulator = corrected((UpdateGraph) simulator.model(), reading).simulator();
            }
        }
        return guess;
    }

    private static boolean isWrong(int[] guess, int[] reading) {
        return IntStream.range(0, guess.length)
                .anyMatch(sensor -> guess[sensor] != UNKNOWN && guess[sensor] != reading[sensor]);
    }

    /** A class that several sensors read takes the value of the majority, if there is one. */
    private static UpdateGraph corrected(UpdateGraph graph, int[] reading) {
        int[] values = graph.values();
        int[] lead = new int[values.length];
        for (int sensor = 0; sensor < reading.length; sensor++) {
            int read = graph.sensorClass(sensor);
            values[read] = lead[read] == 0 ? reading[sensor] : values[read];
            lead[read] += values[read] == reading[sensor] ? 1 : -1;
        }
        return graph.withValues(values);
    }

    private static IntList successors(MealyMachine machine, IntList states, int action, int[] reading) {
        IntList targets = new IntArrayList();
        for (int i = 0; i < states.size(); i++) {
            int target = machine.next(states.getInt(i), action);
            if (target != UNKNOWN && gives(machine, states.getInt(i), action, reading)) {
                targets.add(target);
            }
        }
        return targets;
    }

    private static boolean gives(MealyMachine machine, int state, int action, int[] reading) {
        for (int sensor = 0; sensor < reading.length; sensor++) {
            if (machine.output(state, action, sensor) != reading[sensor]) {
                return false;
            }
        }
        return true;
    }
}
