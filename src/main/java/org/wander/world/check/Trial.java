package org.wander.world.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.wander.model.Model;
import org.wander.text.Words;
import org.wander.world.World;

/** One copy of a world, held to the {@link World} contract at every action. */
final class Trial implements AutoCloseable {
    private final World world;
    private final List<String> valuesSoFar = new ArrayList<>();
    private final Set<String> distinctValues = new HashSet<>();

    Trial(World world) {
        this.world = world;
    }

    World world() {
        return world;
    }

    void checkNames() {
        checkNames("actions", world.actions());
        checkNames("sensors", world.sensors());
    }

    private static void checkNames(String kind, List<String> names) {
        if (names.isEmpty() || Set.copyOf(names).size() < names.size()) {
            throw new Fault("It needs one or more " + kind + ", each with its own name, but has " + names + ".");
        }
    }

    /** Takes the action, which is the given one of a sequence, and gives the names of the values read. */
    List<String> act(int move, int action) {
        int[] reading = new int[world.sensors().size()];
        Arrays.fill(reading, Model.UNKNOWN);
        world.act(action, reading);
        List<String> values = world.values();
        noteNew(values);
        List<String> names = new ArrayList<>(reading.length);
        for (int sensor = 0; sensor < reading.length; sensor++) {
            int value = reading[sensor];
            if (value < 0 || value >= values.size()) {
                throw new Fault("After " + Fault.at(move, world.actions().get(action)) + ", the sensor '"
                        + world.sensors().get(sensor) + "' was not given the number of one of the " + values.size()
                        + " values, but " + value + ".");
            }
            if (!values.get(value).equals(valuesSoFar.get(value))) {
                throw new Fault("The value numbered " + value + " has changed its name; values() may only grow.");
            }
            names.add(valuesSoFar.get(value));
        }
        return names;
    }

    private void noteNew(List<String> values) {
        for (int number = valuesSoFar.size(); number < values.size(); number++) {
            String value = values.get(number);
            if (!distinctValues.add(value)) {
                throw new Fault("The value " + Words.quoted(value) + " is in values() twice.");
            }
            valuesSoFar.add(value);
        }
    }

    @Override
    public void close() {
        world.close();
    }
}
