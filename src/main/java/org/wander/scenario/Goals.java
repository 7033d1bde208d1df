package org.wander.scenario;

import java.util.LinkedHashMap;
import java.util.Map;
import org.wander.model.InputException;
import org.wander.sim.Goal;
import org.wander.world.SimulatedWorld;
import org.wander.world.World;

/** Reads a robot's {@code goal} in its world's names. */
final class Goals {
    private Goals() {}

    static Goal of(Map<String, String> typed, World world) {
        Map<String, String> values = new LinkedHashMap<>();
        try {
            typed.forEach((sensor, value) -> {
                // The reader takes a text alone for its own name.
                Wish wish = sensor.equals(value)
                                && !(world.sensors().contains(sensor)
                                        && world.sensors().size() > 1)
                        ? Wish.parse(value, world.sensors(), world.values())
                        : new Wish(Names.require("sensor", sensor, world.sensors(), name -> name), value);
                if (values.put(wish.sensor(), valueIn(world, wish.value())) != null) {
                    throw new InputException("sensor '" + wish.sensor() + "' is given twice");
                }
            });
        } catch (InputException e) {
            throw new InputException("in 'goal': " + e.getMessage(), e);
        }
        return new Goal(values);
    }

    /** Only a simulated world knows all its values in advance. */
    private static String valueIn(World world, String value) {
        return world instanceof SimulatedWorld ? Names.require("value", value, world.values(), name -> name) : value;
    }
}
