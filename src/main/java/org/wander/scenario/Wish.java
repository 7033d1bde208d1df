package org.wander.scenario;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.wander.model.InputException;

/** A value that a sensor should read. */
public record Wish(String sensor, String value) {
    /**
     * Reads {@code SENSOR=VALUE}, or with one sensor the value alone. Names may hold an equals sign themselves, so the known
     * ones decide where the text divides.
     */
    public static Wish parse(String text, List<String> sensors, List<String> values) {
        Optional<String> named = sensors.stream()
                .filter(name -> text.startsWith(name + "="))
                .max(Comparator.comparingInt(String::length));
        if (named.isPresent()) {
            return new Wish(named.get(), text.substring(named.get().length() + 1));
        }
        int equals = text.indexOf('=');
        if (sensors.size() == 1 && (equals < 0 || values.contains(text))) {
            return new Wish(sensors.getFirst(), text);
        }
        throw equals < 0
                ? new InputException("write '" + text + "' as SENSOR=VALUE; the sensors are " + Names.listed(sensors))
                : Names.unknown("sensor", text.substring(0, equals), sensors);
    }
}
