package org.wander.scenario;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.wander.scenario.SweepPlan.Axis;

/** Reads a scenario's {@code sweep} section, and checks every value before any run starts. */
final class SweepReader {
    /** The scenario's robots under each swept type, which between them have every setting that may be swept. */
    private final Set<RobotSpec> variants;

    private final InputFiles files;

    private record Listed(String key, YamlValue place, YamlValue values) {
        boolean isType() {
            return key.matches("(?i)(world|learner)(\\.type)?");
        }
    }

    SweepReader(List<RobotSpec> robots, InputFiles files) {
        this.variants = new LinkedHashSet<>(robots);
        this.files = files;
    }

    SweepPlan read(YamlValue sweep) {
        int seeds = SweepPlan.DEFAULT.seeds();
        List<Listed> lists = new ArrayList<>();
        for (YamlValue.Entry entry : sweep.entries("'sweep'")) {
            String key = entry.key().text("a key");
            if (key.equalsIgnoreCase(SweepPlan.SEEDS.name())) {
                seeds = SweepPlan.SEEDS.parse(ScenarioReader.texts(SweepPlan.SEEDS, entry.value()));
            } else if (key.equalsIgnoreCase(Scenario.SEED.name())) {
                throw entry.key().error("unknown key 'seed'; did you mean 'seeds', the number of seeds?");
            } else if (entry.value().isMapping()) {
                for (YamlValue.Entry inner : entry.value().entries(key)) {
                    lists.add(new Listed(key + "." + inner.key().text("a key"), inner.key(), inner.value()));
                }
            } else {
                lists.add(new Listed(key, entry.key(), entry.value()));
            }
        }
        lists.sort(Comparator.comparing(listed -> !listed.isType()));
        List<Axis> axes = new ArrayList<>();
        for (Listed listed : lists) {
            Axis axis = axis(listed);
            if (axes.stream().anyMatch(other -> other.knob().equals(axis.knob()))) {
                throw listed.place().error("'" + axis.knob().key() + "' is swept twice");
            }
            axes.add(axis);
        }
        return new SweepPlan(seeds, axes);
    }

    private Axis axis(Listed listed) {
        Knob knob = listed.place().here(() -> Knob.parse(listed.key(), variants));
        List<RobotSpec> robots = List.copyOf(variants);
        Set<String> values = new LinkedHashSet<>();
        for (YamlValue item : listed.values().items()) {
            String typed = item.text("a value of '" + listed.key() + "'");
            String value = knob.isType() ? item.here(() -> knob.role().typeName(typed)) : typed;
            if (!values.add(value)) {
                throw item.error("'" + value + "' is listed twice");
            }
            for (RobotSpec robot : robots) {
                RobotSpec turned = item.here(() -> knob.turn(robot, value));
                item.check(() -> files.readFor(turned));
                if (knob.isType()) {
                    variants.add(turned);
                }
            }
        }
        if (values.isEmpty()) {
            throw listed.place().error("'" + listed.key() + "' needs at least one value");
        }
        return new Axis(knob, List.copyOf(values));
    }
}
