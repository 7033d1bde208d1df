package org.wander.scenario;

import java.util.List;

/** What {@code wander sweep} crosses: a number of seeds, counted from the scenario's, and the values on each axis. */
public record SweepPlan(int seeds, List<Axis> axes) {
    public static final Setting<Integer> SEEDS = Setting.integer(
                    "seeds", "How many seeds to run, counting from the scenario's", 1, 100_000_000)
            .orElse("10");

    /** The plan of a scenario that has no {@code sweep} section. */
    public static final SweepPlan DEFAULT =
            new SweepPlan(SEEDS.parse(SEEDS.defaultText().orElseThrow()), List.of());

    /** The values that one setting takes, as typed. */
    public record Axis(Knob knob, List<String> values) {}
}
