package org.wander;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.wander.model.InputException;
import org.wander.scenario.Names;

/**
 * What a model says that the sensors read after one action.
 *
 * @param sensors the names of all the sensors
 * @param known each sensor's value, leaving out those that the model does not know
 */
public record Reading(List<String> sensors, Map<String, String> known) {
    private static final String UNKNOWN = "?";

    public Reading {
        sensors = List.copyOf(sensors);
        known = Map.copyOf(known);
    }

    /**
     * The value of the only sensor, if the model knows it.
     *
     * @throws InputException if there are several sensors
     */
    public Optional<String> value() {
        return value(onlySensor(sensors));
    }

    /**
     * The sensor's value, if the model knows it.
     *
     * @throws InputException if there is no such sensor
     */
    public Optional<String> value(String sensor) {
        if (!sensors.contains(sensor)) {
            throw Names.unknown("sensor", sensor, sensors);
        }
        return Optional.ofNullable(known.get(sensor));
    }

    /** The value of the only sensor, or else {@code {tray=tea, lamp=dark}}. An unknown value is {@code ?}. */
    @Override
    public String toString() {
        return sensors.size() == 1
                ? value().orElse(UNKNOWN)
                : sensors.stream()
                        .map(sensor -> sensor + "=" + known.getOrDefault(sensor, UNKNOWN))
                        .collect(joining(", ", "{", "}"));
    }

    static String onlySensor(List<String> sensors) {
        if (sensors.size() > 1) {
            throw new InputException("there are several sensors, so name one: " + Names.listed(sensors));
        }
        return sensors.getFirst();
    }
}
