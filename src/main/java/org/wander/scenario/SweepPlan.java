package org.wander.scenario;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** What {@code wander sweep} crosses: a number of seeds, counted from the scenario's, and the values on each axis. */
public record SweepPlan(int seeds, List<Axis> axes) {
    public static final Setting<Integer> SEEDS = Setting.integer(
                    "seeds", "How many seeds to run, counting from the scenario's", 1, 100_000_000)
            .orElse("10");

    /** The plan of a scenario that has no {@code sweep} section. */
    public static final SweepPlan DEFAULT =
            new SweepPlan(SEEDS.parse(SEEDS.defaultText().orElseThrow()), List.of());

    /** The values that one setting takes, each in its {@link Spelling}. */
    public record Axis(Knob knob, List<String> values) {}

    /** The scenario with another number of seeds, as typed. */
    public static Scenario withSeeds(Scenario scenario, String seeds) {
        SweepPlan plan =
                new SweepPlan(SEEDS.parse(List.of(seeds)), scenario.sweep().axes());
        return new Scenario(scenario.options(), scenario.robots(), plan);
    }

    /**
     * The scenario with these lists of values, by key, beside or in place of its own. Those of its own that no robot
     * has any use for now are dropped.
     */
    public static Scenario varying(Scenario scenario, Map<String, List<String>> lists) {
        Settings options = scenario.options();
        InputFiles files = new InputFiles(options.folder(), options.files());
        Axes axes = new Axes(scenario.robots(), files);
        for (boolean types : new boolean[] {true, false}) {
            lists.forEach((key, values) -> {
                if (Knob.namesType(key) == types) {
                    addAxis(axes, key, values);
                }
            });
            for (Axis own : scenario.sweep().axes()) {
                if (own.knob().isType() == types && axes.canOpen(own.knob())) {
                    addAxis(axes, own.knob().key(), own.values());
                }
            }
        }
        return new Scenario(
                new Settings(options.typed(), files.texts(), options.folder()),
                scenario.robots(),
                new SweepPlan(scenario.sweep().seeds(), axes.list()));
    }

    private static void addAxis(Axes axes, String key, List<String> values) {
        Knob knob = axes.open(key);
        values.forEach(value -> axes.add(knob, value));
    }

    public boolean varies(Knob knob) {
        return axes.stream().anyMatch(axis -> axis.knob().equals(knob));
    }

    SweepPlan without(Set<Knob> knobs) {
        return new SweepPlan(
                seeds,
                axes.stream().filter(axis -> !knobs.contains(axis.knob())).toList());
    }
}
