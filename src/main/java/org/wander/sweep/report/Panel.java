package org.wander.sweep.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.wander.scenario.RobotSpec;
import org.wander.sweep.runs.Cell;

/** The series that share one chart. A sweep with more than a reader can tell apart is split among several. */
record Panel(String title, List<Series> series) {
    static final int MAX_PANELS = 12;

    private static final int MAX_SERIES = 10;

    /** The cells that are drawn in one colour. */
    record Series(String label, List<Tally> tallies) {
        boolean isAssisted() {
            return tallies.stream().allMatch(tally -> tally.cell().isAssisted());
        }
    }

    /**
     * Makes a series of the cells that agree on all these dimensions, and a panel of those that agree on the first few.
     * Past the limits, it keeps an even selection.
     */
    static List<Panel> arrange(List<Tally> tallies, List<Dimension> dimensions) {
        int outer = 0;
        while (outer < dimensions.size() - 1 && isCrowded(tallies, dimensions.subList(0, outer), dimensions)) {
            outer++;
        }
        List<Dimension> shared = dimensions.subList(0, outer);
        List<Dimension> inner = dimensions.subList(outer, dimensions.size());
        return evenly(groups(tallies, shared), MAX_PANELS).stream()
                .map(panel -> new Panel(
                        Dimension.describe(panel.getFirst().cell(), shared),
                        evenly(groups(panel, inner), MAX_SERIES).stream()
                                .map(series -> new Series(label(series, inner), series))
                                .toList()))
                .toList();
    }

    /** At most so many items, evenly spaced, with the first and the last. */
    static <T> List<T> evenly(List<T> items, int most) {
        if (items.size() <= most) {
            return items;
        }
        return IntStream.range(0, most)
                .mapToObj(nth -> items.get((int) ((long) nth * (items.size() - 1) / (most - 1))))
                .toList();
    }

    int cellCount() {
        return series.stream().mapToInt(one -> one.tallies().size()).sum();
    }

    private static boolean isCrowded(List<Tally> tallies, List<Dimension> shared, List<Dimension> all) {
        return groups(tallies, shared).stream()
                .anyMatch(panel -> groups(panel, all).size() > MAX_SERIES);
    }

    private static List<List<Tally>> groups(List<Tally> tallies, List<Dimension> dimensions) {
        Collection<List<Tally>> groups = tallies.stream()
                .collect(groupingBy(tally -> levels(tally.cell(), dimensions), LinkedHashMap::new, toList()))
                .values();
        return List.copyOf(groups);
    }

    private static List<String> levels(Cell cell, List<Dimension> dimensions) {
        return dimensions.stream().map(dimension -> dimension.levelOf(cell)).toList();
    }

    /** A series that nothing sets apart is named after its world and learner, as far as it has just one. */
    private static String label(List<Tally> series, List<Dimension> dimensions) {
        String label = Dimension.describe(series.getFirst().cell(), dimensions);
        if (!label.isEmpty()) {
            return label;
        }
        List<RobotSpec> robots =
                series.stream().map(tally -> tally.cell().robot()).toList();
        return Stream.of(
                        robots.stream().map(robot -> robot.world().type()),
                        robots.stream().map(robot -> robot.learner().type()))
                .map(types -> types.distinct().toList())
                .filter(types -> types.size() == 1)
                .map(types -> types.getFirst())
                .collect(joining(", "));
    }
}
