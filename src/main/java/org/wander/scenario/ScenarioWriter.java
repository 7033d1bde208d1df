package org.wander.scenario;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes a scenario as YAML that reads back equal. Defaults are spelled out, so that a stored run keeps its meaning if
 * a later release changes one.
 */
public final class ScenarioWriter {
    private ScenarioWriter() {}

    public static String write(Scenario scenario) {
        Map<String, Object> root = settings(scenario.options().typed(), Scenario.OPTIONS);
        root.put(
                ScenarioReader.ROBOTS,
                scenario.robots().stream()
                        .map(robot -> robot(robot, scenario.sweep()))
                        .toList());
        if (!scenario.sweep().equals(SweepPlan.DEFAULT)) {
            root.put(ScenarioReader.SWEEP, sweep(scenario.sweep()));
        }
        return Yaml.write(root);
    }

    private static Map<String, Object> robot(RobotSpec robot, SweepPlan sweep) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put(ScenarioReader.NAME, robot.name());
        if (robot.count() > 1) {
            fields.put(ScenarioReader.COUNT.name(), String.valueOf(robot.count()));
        }
        fields.putAll(settings(robot.typed(), RobotSpec.SETTINGS));
        for (Role role : Role.values()) {
            Part part = robot.part(role);
            Map<String, Object> written = new LinkedHashMap<>(Map.of(Knob.TYPE, part.type()));
            written.putAll(settings(part.typed(), role.settings(part.type())));
            if (sweep.varies(new Knob(role, Knob.TYPE))) {
                // The swept types would take this type's defaults for the user's wishes.
                written.keySet()
                        .removeIf(key -> !key.equals(Knob.TYPE) && !part.typed().containsKey(key));
            }
            fields.put(role.key(), written);
        }
        return fields;
    }

    private static Map<String, Object> sweep(SweepPlan plan) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put(SweepPlan.SEEDS.name(), String.valueOf(plan.seeds()));
        plan.axes().forEach(axis -> fields.put(axis.knob().key(), axis.values()));
        return fields;
    }

    private static Map<String, Object> settings(Map<String, List<String>> typed, List<Setting<?>> known) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Setting<?> setting : known) {
            List<String> texts =
                    typed.getOrDefault(setting.name(), setting.defaultText().orElse(List.of()));
            if (!texts.isEmpty() && setting.items() == Setting.Items.SEQUENCES) {
                fields.put(setting.name(), setting.parse(texts));
            } else if (!texts.isEmpty()) {
                fields.put(setting.name(), setting.kind() == Setting.Kind.LIST ? texts : texts.getFirst());
            }
        }
        return fields;
    }
}
