package org.wander.scenario;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.wander.model.InputException;
import org.wander.scenario.SweepPlan.Axis;

/** Collects a sweep's axes, and checks every value before any run starts. Types must come first. */
final class Axes {
    private final Map<Knob, Set<String>> values = new LinkedHashMap<>();
    private final InputFiles files;

    /** The robots under every combination of the swept types. Between them they have every setting to sweep. */
    private List<RobotSpec> variants;

    private List<RobotSpec> variantsBeforeAxis;

    Axes(List<RobotSpec> robots, InputFiles files) {
        this.variants = robots;
        this.variantsBeforeAxis = robots;
        this.files = files;
    }

    /** Starts an axis, whose values come next. */
    Knob open(String key) {
        Knob knob = Knob.parse(key, variants);
        if (values.put(knob, new LinkedHashSet<>()) != null) {
            throw new InputException("'" + knob.key() + "' is swept twice");
        }
        variantsBeforeAxis = variants;
        if (knob.isType()) {
            variants = List.of();
        }
        return knob;
    }

    /** Whether the knob has no axis yet, and some robot has it. */
    boolean canOpen(Knob knob) {
        return !values.containsKey(knob) && variants.stream().anyMatch(knob::appliesTo);
    }

    void add(Knob knob, String typed) {
        if (typed.isEmpty()) {
            throw new InputException("a value of '" + knob.key() + "' is empty");
        }
        List<RobotSpec> turned = variantsBeforeAxis.stream()
                .filter(knob::appliesTo)
                .map(robot -> knob.turn(robot, typed))
                .toList();
        turned.forEach(files::readFor);
        String value = knob.valueFor(turned.getFirst()).orElseThrow();
        if (knob.takesList(turned.getFirst()) && !Spelling.isList(typed)) {
            throw new InputException(
                    "each value of '" + knob.setting() + "' must be a list, written as [first, second]");
        }
        if (!Objects.requireNonNull(values.get(knob)).add(value)) {
            throw new InputException("'" + value + "' is listed twice");
        }
        if (knob.isType()) {
            variants = Stream.concat(variants.stream(), turned.stream()).toList();
        }
    }

    List<Axis> list() {
        return values.entrySet().stream()
                .map(axis -> new Axis(axis.getKey(), List.copyOf(axis.getValue())))
                .toList();
    }
}
