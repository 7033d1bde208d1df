package org.wander.sweep.report;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.wander.scenario.Knob;
import org.wander.scenario.RobotSpec;
import org.wander.scenario.Role;
import org.wander.sweep.runs.Cell;
import org.wander.sweep.runs.Design;

/** The columns that give a cell's settings: its types and swept values, and then all others that have a value. */
final class SettingColumns {
    private static final String ROBOT = "robot";

    private final Design design;
    private final List<Knob> swept;
    private final List<Knob> others;
    private final Set<String> ambiguous;

    /** A setting whose name is already taken gets {@code world_} or {@code learner_} before it. */
    SettingColumns(Design design, Collection<String> taken) {
        this.design = design;
        Set<Knob> knobs = new LinkedHashSet<>();
        Stream.of(Role.values()).forEach(role -> knobs.add(new Knob(role, Knob.TYPE)));
        design.axes().forEach(axis -> knobs.add(axis.knob()));
        this.swept = List.copyOf(knobs);
        List<RobotSpec> robots =
                design.cells().stream().map(Cell::robot).distinct().toList();
        this.others = Knob.knownTo(robots).stream()
                .filter(knob -> !knobs.contains(knob))
                .filter(knob ->
                        robots.stream().anyMatch(robot -> knob.valueFor(robot).isPresent()))
                .toList();

        Set<String> seen = new HashSet<>(taken);
        seen.add(ROBOT);
        this.ambiguous = new HashSet<>();
        for (Knob knob : Stream.concat(swept.stream(), others.stream()).toList()) {
            if (!seen.add(bareName(knob))) {
                ambiguous.add(bareName(knob));
            }
        }
    }

    /** R would change any other character in a column's name. */
    static String plain(String name) {
        return name.replaceAll("\\W", "_");
    }

    /** The robot's column, and those of {@link #sweptValues}. */
    List<String> leadingNames() {
        List<String> names = new ArrayList<>(List.of(ROBOT));
        swept.forEach(knob -> names.add(name(knob)));
        return names;
    }

    List<String> otherNames() {
        return others.stream().map(this::name).toList();
    }

    List<String> sweptValues(Cell cell) {
        return values(swept, design.robot(cell));
    }

    List<String> otherValues(Cell cell) {
        return values(others, cell.robot());
    }

    private static List<String> values(List<Knob> knobs, RobotSpec robot) {
        return knobs.stream().map(knob -> knob.valueFor(robot).orElse("")).toList();
    }

    private String name(Knob knob) {
        return !knob.isType() && ambiguous.contains(bareName(knob)) ? plain(knob.key()) : bareName(knob);
    }

    private static String bareName(Knob knob) {
        return plain(knob.shortKey());
    }
}
