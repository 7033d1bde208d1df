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

    private final MealyMachine machine;
    private final LabelledModel names;

    /** The actions that lead from every state to the same one, and read the same. */
    private final List<Integer> resets;

    MachineDiagram(LabelledModel names, MealyMachine machine) {
        this.names = names;
        this.machine = machine;
        resets = actions()
                .filter(action -> machine.size() > 2
                        && machine.next(0, action) != UNKNOWN
                        && states().allMatch(state -> machine.next(state, action) == machine.next(0, action)
                                && reading(state, action).equals(reading(0, action))))
                .toList();
    }

    private Stream<Integer> actions() {
        return IntStream.range(0, machine.actionCount()).boxed();
    }

    private Stream<Integer> states() {
        return IntStream.range(0, machine.size()).boxed();
    }

    Diagram diagram() {
        List<Arrow> arrows = new ArrayList<>();
        List<Node> nodes = new ArrayList<>();
        Map<Integer, String> ways = waysIn();
        Set<String> common = new LinkedHashSet<>();
        for (int state = 0; state < machine.size(); state++) {
            int from = state;
            Map<Integer, List<Integer>> byTarget = actions()
                    .filter(action -> !resets.contains(action))
                    .collect(Collectors.groupingBy(
                            action -> machine.next(from, action), TreeMap::new, Collectors.toList()));
            List<String> lines = new ArrayList<>(List.of("s" + state + ways.getOrDefault(state, "")));
            List<Integer> loops = byTarget.getOrDefault(state, List.of());
            (loops.size() > MAX_ACTIONS_NAMED ? List.of(named(loops)) : lines(state, loops))
                    .forEach(line -> lines.add("\u21bb " + line));
            byTarget.forEach((to, actions) -> {
                if (to == from || to == UNKNOWN) {
                    return;
                }
                if (actions.stream().allMatch(action -> isCommon(from, action))) {
                    lines.add(named(actions) + " \u2192 s" + to);
                    actions.forEach(action -> common.add(
                            names.actions().get(action) + " \u2192 s" + to + " reads " + reading(from, action)));
                } else {
                    arrows.add(new Arrow(from, to, false, Diagram.PLAIN, lines(from, actions)));
                }
            });
            nodes.add(new Node(lines, "state " + state, state == machine.current(), byTarget.containsKey(UNKNOWN)));
        }
        String folded = resets.stream()
                .map(action -> " From every state, " + names.actions().get(action) + " / " + reading(0, action)
                        + " leads to s" + machine.next(0, action) + ".")
                .collect(joining());
        return new Diagram(
                nodes,
                arrows,
                List.of(),
                "Each box is a state, named by the last action of a shortest way to it, and the shaded one is the current state."
                        + " An arrow shows an action / what is then read, and \u21bb the actions that stay." + folded
                        + (common.isEmpty() ? "" : " " + String.join("; ", common) + "."));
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

    /** Counted from where a reset leads, or else from the current state. */
    private Map<Integer, String> waysIn() {
        int start = resets.isEmpty() ? machine.current() : machine.next(0, resets.get(0));
        Map<Integer, String> ways = new HashMap<>(Map.of(start, resets.isEmpty() ? ": now" : ": start"));
        List<Integer> reached = new ArrayList<>(start == UNKNOWN ? List.of() : List.of(start));
        for (int i = 0; i < reached.size(); i++) {
            for (int action = 0; action < machine.actionCount(); action++) {
                int to = machine.next(reached.get(i), action);
                if (to != UNKNOWN
                        && ways.putIfAbsent(
                                        to,
                                        ": s" + reached.get(i) + " "
                                                + shorten(names.actions().get(action)))
                                == null) {
                    reached.add(to);
                }
            }
        }
        return ways;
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
