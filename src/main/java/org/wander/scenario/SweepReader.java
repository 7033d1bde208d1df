package org.wander.scenario;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Reads a scenario's {@code sweep} section. */
final class SweepReader {
    private final Axes axes;

    private record Listed(String key, YamlValue place, YamlValue values) {}

    SweepReader(List<RobotSpec> robots, InputFiles files) {
        this.axes = new Axes(robots, files);
    }

    SweepPlan read(YamlValue sweep) {
        List<Integer> seeds = new ArrayList<>();
        List<Listed> lists = new ArrayList<>();
        for (YamlValue.Entry entry : sweep.entries("'sweep'")) {
            String key = entry.key().text("a key");
            if (key.equalsIgnoreCase(SweepPlan.SEEDS.name())) {
                seeds.add(SweepPlan.SEEDS.parse(ScenarioReader.texts(SweepPlan.SEEDS, entry.value())));
                if (seeds.size() > 1) {
                    throw entry.key().error("'seeds' is given twice");
                }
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
        lists.sort(Comparator.comparing(listed -> !Knob.namesType(listed.key())));
        lists.forEach(this::readAxis);
        return new SweepPlan(seeds.isEmpty() ? SweepPlan.DEFAULT.seeds() : seeds.getFirst(), axes.list());
    }

    private void readAxis(Listed listed) {
        Knob knob = listed.place().here(() -> axes.open(listed.key()));
        String name = "'" + listed.key() + "'";
        YamlValue values = listed.values();
        if (values.items().isEmpty()) {
            throw values.error(name + " needs at least one value");
        }
        if (!values.isList() && values.text(name).contains(",")) {
            throw values.error(name + " must be a list, written as [first, second]");
        }
        for (YamlValue item : values.items()) {
            List<String> texts = item.items().stream()
                    .map(part -> part.text("a value of " + name))
                    .toList();
            item.check(() -> axes.add(knob, item.isList() ? Spelling.ofList(texts) : texts.getFirst()));
        }
    }
}
