package org.wander.report.diagram;

import static java.util.stream.Collectors.joining;
import static org.wander.model.Model.UNKNOWN;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.report.diagram.Diagram.Arrow;
import org.wander.report.diagram.Diagram.Node;
import org.wander.text.Words;

/** The picture of a Mealy machine, with what repeats folded away so that every arrow has room for its reading. */
final class MachineDiagram {
    private static final int MAX_LINES = 3;
    private static final int MAX_ACTIONS_NAMED = 2;
    private static final int MAX_SIDE_LENGTH = 18;
    private static final int COMMON = 4;
    private static final int MAX_ARROWS = 45;
    private static final int MAX_TARGETS_NAMED = 4;

    private final MealyMachine machine;
    private final LabelledModel names;

    /** The actions that lead from every state to the same one, and read the same. */
    private final List<Integer> resets;

    /** Where a reset leads, or else the current state. */
    private final int start;

    /** The last step of a shortest way from the start to each other state. */
    private final Map<Integer, Step> waysIn = new HashMap<>();

    private record Step(int from, int action) {}

    MachineDiagram(LabelledModel names, MealyMachine machine) {
        this.names = names;
        this.machine = machine;
        resets = actions()
                .filter(action -> machine.size() > 2
                        && machine.next(0, action) != UNKNOWN
                        && states().allMatch(state -> machine.next(state, action) == machine.next(0, action)
                                && reading(state, action).equals(reading(0, action))))
                .toList();
        start = resets.isEmpty() ? machine.current() : machine.next(0, resets.getFirst());
        findWaysIn();
    }

    private Stream<Integer> actions() {
        return IntStream.range(0, machine.actionCount()).boxed();
    }

    private Stream<Integer> states() {
        return IntStream.range(0, machine.size()).boxed();
    }

    /** With too many arrows to follow, it draws only a shortest way to each state. */
    Diagram diagram() {
        Diagram full = diagram(false);
        return full.arrows().size() > MAX_ARROWS && waysIn.size() > machine.size() / 2 ? diagram(true) : full;
    }

    private Diagram diagram(boolean isTree) {
        List<Arrow> arrows = new ArrayList<>();
        List<Node> nodes = new ArrayList<>();
        Set<String> common = new LinkedHashSet<>();
        for (int state = 0; state < machine.size(); state++) {
            int from = state;
            Map<Integer, List<Integer>> byTarget = actions()
                    .filter(action -> !resets.contains(action))
                    .collect(Collectors.groupingBy(
                            action -> machine.next(from, action), TreeMap::new, Collectors.toList()));
            List<String> lines = new ArrayList<>(List.of(name(state, isTree)));
            List<Integer> loops = byTarget.getOrDefault(state, List.of());
            (loops.size() > (isTree ? 0 : MAX_ACTIONS_NAMED)
                            ? List.of(Words.count(loops.size(), "action"))
                            : lines(state, loops))
                    .forEach(line -> lines.add("\u21bb " + line));
            List<Integer> undrawn = new ArrayList<>();
            byTarget.forEach((to, actions) -> {
                Step way = waysIn.get(to);
                boolean isWayIn = way != null && way.from() == from;
                if (to == from || to == UNKNOWN) {
                    return;
                }
                if (isTree && !isWayIn) {
                    undrawn.add(to);
                } else if (!isWayIn && actions.stream().allMatch(action -> isCommon(from, action))) {
                    lines.add(named(actions) + " \u2192 s" + to);
                    actions.forEach(action -> common.add(
                            names.actions().get(action) + " \u2192 s" + to + " reads " + reading(from, action)));
                } else {
                    arrows.add(new Arrow(
                            from,
                            to,
                            false,
                            Diagram.PLAIN,
                            isTree && way != null ? label(way, actions.size()) : lines(from, actions)));
                }
            });
            if (!undrawn.isEmpty()) {
                lines.add("\u2192 "
                        + undrawn.stream()
                                .limit(MAX_TARGETS_NAMED)
                                .map(to -> "s" + to)
                                .collect(joining(" ")) + (undrawn.size() > MAX_TARGETS_NAMED ? " \u2026" : ""));
            }
            nodes.add(new Node(lines, "state " + state, state == machine.current(), byTarget.containsKey(UNKNOWN)));
        }
        return new Diagram(
                nodes,
                arrows,
                List.of(),
                caption(isTree) + (common.isEmpty() ? "" : " " + String.join("; ", common) + "."));
    }

    private String caption(boolean isTree) {
        String meaning = isTree
                ? "Each box is a state. The arrows show only a shortest way to each, as an action / what is then read. In a box, \u2192 lists where other actions lead, and \u21bb counts those that stay."
                : "Each box is a state, named by the last action of a shortest way to it. An arrow shows an action / what is then read, and \u21bb the actions that stay.";
        return meaning + " The shaded box is the current state."
                + resets.stream()
                        .map(action -> " From every state, " + names.actions().get(action) + " / " + reading(0, action)
                                + " leads to s" + machine.next(0, action) + ".")
                        .collect(joining());
    }

    /** In a tree, the arrow above a state already says how it is reached. */
    private String name(int state, boolean isTree) {
        Step way = waysIn.get(state);
        if (state == start) {
            return "s" + state + (resets.isEmpty() ? ": now" : ": start");
        }
        return "s" + state
                + (way == null || isTree
                        ? ""
                        : ": s" + way.from() + " " + shorten(names.actions().get(way.action())));
    }

    private List<String> label(Step way, int actions) {
        return List.of(
                shorten(names.actions().get(way.action())) + (actions > 1 ? " +" + (actions - 1) : ""),
                "/ " + shorten(reading(way.from(), way.action())));
    }

    /** Many states have this same transition, as with an error that closes the connection. Its arrows would hide the others. */
    private boolean isCommon(int state, int action) {
        int target = machine.next(state, action);
        return states().filter(other -> other != target
                                && machine.next(other, action) == target
                                && reading(other, action).equals(reading(state, action)))
                        .count()
                >= COMMON;
    }

    private void findWaysIn() {
        List<Integer> reached = new ArrayList<>(start == UNKNOWN ? List.of() : List.of(start));
        for (int i = 0; i < reached.size(); i++) {
            for (int action = 0; action < machine.actionCount(); action++) {
                int to = machine.next(reached.get(i), action);
                if (to != UNKNOWN && to != start && waysIn.putIfAbsent(to, new Step(reached.get(i), action)) == null) {
                    reached.add(to);
                }
            }
        }
    }

    /** A line for each reading, the rarest first, as those say most. */
    private List<String> lines(int state, List<Integer> actions) {
        List<Map.Entry<String, List<Integer>>> groups = actions.stream()
                .collect(Collectors.groupingBy(
                        action -> reading(state, action), LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .sorted(Comparator.comparingInt(group -> group.getValue().size()))
                .toList();
        int shown = groups.size() > MAX_LINES ? MAX_LINES - 1 : groups.size();
        int rest = groups.stream()
                .skip(shown)
                .mapToInt(group -> group.getValue().size())
                .sum();
        return Stream.concat(
                        groups.stream()
                                .limit(shown)
                                .map(group -> named(group.getValue()) + " / " + shorten(group.getKey())),
                        rest == 0 ? Stream.empty() : Stream.of(rest + " more"))
                .toList();
    }

    private String named(List<Integer> actions) {
        return actions.size() > MAX_ACTIONS_NAMED
                ? actions.size() + " actions"
                : actions.stream()
                        .map(action -> shorten(names.actions().get(action)))
                        .collect(joining(", "));
    }

    String reading(int state, int action) {
        return machine.reading(state, action)
                .intStream()
                .mapToObj(value -> value == UNKNOWN ? "?" : names.values().get(value))
                .collect(joining(", "));
    }

    private static String shorten(String text) {
        return Words.shorten(text, MAX_SIDE_LENGTH);
    }
}
