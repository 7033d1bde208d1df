package org.wander.scenario;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The JSON Schema of scenario files, made from the registered types. It knows each name in its proper spelling only,
 * and leaves rules that join several settings to {@link ScenarioReader}.
 */
public final class ScenarioSchema {
    /** The draft that most editors support in full. */
    private static final String DRAFT = "http://json-schema.org/draft-07/schema#";

    private static final String ROBOT = "robot";

    private final Map<String, Schema> definitions = new TreeMap<>();

    private ScenarioSchema() {}

    public static String json() {
        return new ScenarioSchema().scenario().toJson();
    }

    private Schema scenario() {
        Schema robot = define(ROBOT, robot());
        Map<String, Schema> fields = fields(Scenario.OPTIONS);
        fields.put(ScenarioReader.ROBOTS, oneOrMore(robot).described("The robots, each in a world of its own"));
        fields.put(ScenarioReader.SWEEP, sweep().described("The seeds and the values that 'wander sweep' crosses"));
        return Schema.of("$schema", DRAFT)
                .with("title", "Wander scenario")
                .and(Schema.mapping(fields, List.of(ScenarioReader.ROBOTS)))
                .with("if", Schema.of("required", List.of(ScenarioReader.SWEEP)))
                .with("else", Schema.of("properties", Map.of(ScenarioReader.ROBOTS, oneOrMore(completeRobot()))))
                .with("definitions", definitions);
    }

    private Schema robot() {
        Map<String, Schema> fields = fields(List.of(ScenarioReader.COUNT));
        fields.putAll(fields(RobotSpec.SETTINGS));
        fields.put(ScenarioReader.NAME, SettingSchema.TEXT.described("Names the robot's results and its folder"));
        for (Role role : Role.values()) {
            fields.put(role.key(), define(role.key(), part(role)));
        }
        return Schema.mapping(fields, List.of(Role.WORLD.key()));
    }

    /** A robot with every required setting. Beside a sweep it need not be one, since the sweep may give the rest. */
    private Schema completeRobot() {
        Map<String, Schema> parts = new LinkedHashMap<>();
        for (Role role : Role.values()) {
            List<String> demanding = summaries(role).keySet().stream()
                    .filter(type -> !required(role, type).isEmpty())
                    .toList();
            List<Schema> cases = demanding.stream()
                    .map(type -> ifOfType(type, Schema.of("required", required(role, type))))
                    .toList();
            if (!cases.isEmpty()) {
                Schema bare = Schema.of("not", Schema.of("enum", demanding));
                parts.put(role.key(), mappingOrName(Schema.of("allOf", cases), bare));
            }
        }
        return define("complete-" + ROBOT, Schema.of("properties", parts));
    }

    /** A mapping with a type and that type's settings, or just the type's name. */
    private Schema part(Role role) {
        List<Schema> cases = new ArrayList<>();
        summaries(role).forEach((type, summary) -> cases.add(ifOfType(type, partOfType(role, type, summary))));
        Schema mapping = Schema.of("required", List.of(Knob.TYPE))
                .with("properties", Map.of(Knob.TYPE, typeName(role)))
                .with("allOf", cases);
        return mappingOrName(mapping, typeName(role));
    }

    private static Schema ifOfType(String type, Schema then) {
        Map<String, Schema> named = Map.of(Knob.TYPE, Schema.of("const", type));
        return Schema.of("if", Schema.of("properties", named).with("required", List.of(Knob.TYPE)))
                .with("then", then);
    }

    private static Schema mappingOrName(Schema mapping, Schema name) {
        return Schema.of("if", Schema.of("type", "object"))
                .with("then", mapping)
                .with("else", name);
    }

    private Schema partOfType(Role role, String type, String summary) {
        Map<String, Schema> fields = new LinkedHashMap<>();
        fields.put(Knob.TYPE, Schema.of("description", summary));
        for (Setting<?> setting : role.settings(type)) {
            Schema schema = SettingSchema.described(setting);
            fields.put(setting.name(), Types.OF_ANY_WORLD.contains(setting) ? define(setting.name(), schema) : schema);
        }
        return Schema.mapping(fields, List.of());
    }

    /** A swept setting may be written {@code size}, {@code world.size} or {@code world: {size: ...}}. */
    private Schema sweep() {
        Map<String, Schema> fields = fields(List.of(SweepPlan.SEEDS));
        for (Role role : Role.values()) {
            Map<String, Schema> axes = axes(role);
            axes.forEach((setting, axis) -> {
                fields.put(new Knob(role, setting).key(), axis);
                if (!setting.equals(Knob.TYPE)) {
                    fields.merge(setting, axis, (first, second) -> Schema.anyOf(List.of(first, second)));
                }
            });
            fields.put(role.key(), Schema.anyOf(List.of(oneOrMore(typeName(role)), Schema.mapping(axes, List.of()))));
        }
        return Schema.mapping(fields, List.of());
    }

    /** By setting, the lists of values that any of the role's types would take. */
    private Map<String, Schema> axes(Role role) {
        Map<String, List<Schema>> values = new LinkedHashMap<>();
        values.put(Knob.TYPE, List.of(typeName(role)));
        for (String type : summaries(role).keySet()) {
            for (Setting<?> setting : role.settings(type)) {
                values.computeIfAbsent(setting.name(), name -> new ArrayList<>())
                        .add(SettingSchema.values(setting));
            }
        }
        Map<String, Schema> axes = new LinkedHashMap<>();
        values.forEach((setting, choices) -> {
            String key = new Knob(role, setting).key();
            axes.put(setting, define("swept-" + key, oneOrMore(define("any-" + key, Schema.anyOf(choices)))));
        });
        return axes;
    }

    private Schema typeName(Role role) {
        return define(
                role.key() + "-type",
                Schema.of("enum", List.copyOf(summaries(role).keySet())));
    }

    private Schema define(String name, Schema schema) {
        definitions.put(name, schema);
        return Schema.ref(name);
    }

    /** As in the reader, a single item stands for a list of one. */
    private static Schema oneOrMore(Schema item) {
        return Schema.of("if", Schema.of("type", "array"))
                .with("then", item.list())
                .with("else", item);
    }

    private static Map<String, Schema> fields(List<Setting<?>> settings) {
        Map<String, Schema> fields = new LinkedHashMap<>();
        settings.forEach(setting -> fields.put(setting.name(), SettingSchema.described(setting)));
        return fields;
    }

    private static List<String> required(Role role, String type) {
        return role.settings(type).stream()
                .filter(Setting::isRequired)
                .map(Setting::name)
                .toList();
    }

    private static Map<String, String> summaries(Role role) {
        Map<String, String> summaries = new TreeMap<>();
        if (role == Role.WORLD) {
            Types.worlds().forEach(type -> summaries.put(type.name(), type.summary()));
        } else {
            Types.learners().forEach(type -> summaries.put(type.name(), type.summary()));
        }
        return summaries;
    }
}
