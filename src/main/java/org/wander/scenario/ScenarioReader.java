package org.wander.scenario;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.wander.format.TextFiles;
import org.wander.model.InputException;

/** Reads a scenario file. Every mistake is an {@link InputException} that names its line. */
public final class ScenarioReader {
    static final String ROBOTS = "robots";
    static final String SWEEP = "sweep";
    static final String NAME = "name";

    public static final Setting<Integer> COUNT =
            Setting.integer("count", "How many such robots, numbered from 1", 1, 100_000);

    private static final Pattern SEPARATOR = Pattern.compile("[,;\\s]");

    private final RobotNames names = new RobotNames();
    private final InputFiles files;

    /** The error for each required setting that a robot lacks, unless the sweep turns out to give it. */
    private final Map<Knob, InputException> missing = new LinkedHashMap<>();

    private ScenarioReader(InputFiles files) {
        this.files = files;
    }

    public static Scenario read(Path file) {
        String text = TextFiles.read(file);
        return read(
                file.toString(),
                text,
                Objects.requireNonNull(file.toAbsolutePath().getParent()),
                Map.of());
    }

    /** Reads a scenario's text. The files that it names come from {@code knownFiles}, or else from the folder. */
    static Scenario read(String name, String text, Path folder, Map<String, String> knownFiles) {
        return new ScenarioReader(new InputFiles(folder, knownFiles)).scenario(YamlValue.parse(name, text), folder);
    }

    private Scenario scenario(YamlValue root, Path folder) {
        Map<String, YamlValue> fields = root.fields("a scenario", keys(Scenario.OPTIONS, ROBOTS, SWEEP));
        Map<String, List<String>> options = settings(fields, Scenario.OPTIONS);
        YamlValue list = fields.get(ROBOTS);
        if (list == null || list.items().isEmpty()) {
            throw root.error("a scenario needs at least one robot under '" + ROBOTS + "'");
        }
        List<RobotSpec> robots = list.items().stream().map(this::robot).toList();
        YamlValue sweep = fields.get(SWEEP);
        SweepPlan plan = sweep == null ? SweepPlan.DEFAULT : new SweepReader(robots, files).read(sweep);
        missing.forEach((knob, error) -> {
            if (!plan.varies(knob)) {
                throw error;
            }
        });
        return new Scenario(new Settings(options, files.texts(), folder), robots, plan);
    }

    private RobotSpec robot(YamlValue robot) {
        Map<String, YamlValue> fields = robot.fields(
                "a robot", keys(RobotSpec.SETTINGS, COUNT.name(), NAME, Role.WORLD.key(), Role.LEARNER.key()));
        YamlValue worldValue = fields.get(Role.WORLD.key());
        if (worldValue == null) {
            throw robot.error("this robot needs a 'world', such as world: {type: rubiks-cube}");
        }
        Part world = part(Role.WORLD, worldValue);
        YamlValue learner = fields.get(Role.LEARNER.key());
        YamlValue name = fields.get(NAME);
        YamlValue count = fields.get(COUNT.name());
        RobotSpec spec = new RobotSpec(
                name == null ? names.freeNameLike(world.type()) : name.text("'name'"),
                count == null ? 1 : COUNT.parse(texts(COUNT, count)),
                world,
                learner == null ? Part.of(RobotSpec.DEFAULT_LEARNER) : part(Role.LEARNER, learner),
                settings(fields, RobotSpec.SETTINGS));
        Objects.requireNonNullElse(name, robot).check(() -> spec.names().forEach(names::take));
        (spec.files().isEmpty() ? worldValue : robot).check(() -> files.readFor(spec));
        return spec;
    }

    /** A world within another's setting. */
    static Part world(String setting, String yaml) {
        ScenarioReader reader = new ScenarioReader(new InputFiles(Path.of(""), Map.of()));
        Part world = reader.part(Role.WORLD, YamlValue.parse(setting, yaml));
        reader.missing.values().forEach(error -> {
            throw error;
        });
        return world;
    }

    /** A mapping with a type and settings, or just the type's name. */
    private Part part(Role role, YamlValue value) {
        YamlValue typeValue = value.isMapping() ? typeIn(value, role) : value;
        String typed = typeValue.text("the " + role.key() + "'s type");
        String type = typeValue.here(() -> role.typeName(typed));
        List<Setting<?>> known = role.settings(type);
        Map<String, YamlValue> fields = value.isMapping() ? value.fields(role.key(), keys(known, Knob.TYPE)) : Map.of();
        for (Setting<?> setting : known) {
            if (setting.isRequired() && !fields.containsKey(setting.name())) {
                missing.putIfAbsent(new Knob(role, setting.name()), value.error(setting.missing()));
            }
        }
        return new Part(type, settings(fields, known));
    }

    private static YamlValue typeIn(YamlValue part, Role role) {
        return part.entries(role.key()).stream()
                .filter(entry -> entry.key().text("a key").equalsIgnoreCase(Knob.TYPE))
                .map(YamlValue.Entry::value)
                .findFirst()
                .orElseThrow(() -> part.error("this " + role.key() + " needs a 'type'; see 'wander list'"));
    }

    private static Map<String, List<String>> settings(Map<String, YamlValue> fields, List<Setting<?>> known) {
        Map<String, List<String>> typed = new LinkedHashMap<>();
        for (Setting<?> setting : known) {
            YamlValue value = fields.get(setting.name());
            if (value != null) {
                typed.put(setting.name(), texts(setting, value));
            }
        }
        return typed;
    }

    /** The setting's value as typed, once it is known to be valid. */
    static List<String> texts(Setting<?> setting, YamlValue value) {
        String what = "'" + setting.name() + "'";
        List<String> texts = new ArrayList<>();
        if (setting.items() == Setting.Items.PAIRS && value.isMapping()) {
            value.entries(what)
                    .forEach(entry -> texts.add(
                            entry.key().text("a name") + "\t" + entry.value().text("a value of " + what)));
        } else if (setting.items() == Setting.Items.WORLDS) {
            value.items().forEach(item -> texts.add(item.isMapping() ? item.flow() : item.text("an item of " + what)));
        } else if (setting.items() == Setting.Items.SEQUENCES) {
            if (!value.isList()) {
                throw value.error(what + " must be a list of lists, written as [[first, second]]");
            }
            for (YamlValue sequence :
                    value.items().stream().anyMatch(YamlValue::isList) ? value.items() : List.of(value)) {
                texts.add(sequence.items().stream()
                        .map(item -> item.text("an item of " + what))
                        .collect(joining("\t")));
            }
        } else if (setting.kind() == Setting.Kind.LIST) {
            value.items().forEach(item -> texts.add(item.text("an item of " + what)));
            if (!value.isList()
                    && setting.items() != Setting.Items.PATTERNS
                    && SEPARATOR.matcher(texts.getFirst()).find()) {
                throw value.error(what + " must be a list, written as [first, second]");
            }
        } else {
            texts.add(value.text(what));
        }
        value.check(() -> setting.parse(texts));
        return texts;
    }

    private static List<String> keys(List<Setting<?>> settings, String... others) {
        return Stream.concat(Stream.of(others), settings.stream().map(Setting::name))
                .toList();
    }
}
