package org.wander.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.wander.format.DotLabel.Move;
import org.wander.model.Interner;
import org.wander.text.Words;

/** Reads a Mealy machine, a Moore machine or a DFA from DOT, as learning tools and people write them. */
final class DotReader {
    private static final Pattern WITH_PROBABILITY = Pattern.compile(".*:\\s*(0?\\.\\d+|1(\\.0+)?)");

    private static final Pattern SYMBOL = Pattern.compile("[^\\s()\\[\\]{}<>]+");
    private static final String OTHER = "Other";

    private final Source source;
    private final DotGraph graph;
    private final DotStates states;

    /** Each different edge label, and the first line that has it. */
    private final Map<DotLabel, Integer> labels = new LinkedHashMap<>();

    private enum Kind {
        MEALY,
        MOORE,
        /** A Moore machine whose states show only their outputs. */
        MOORE_UNNAMED,
        DFA
    }

    DotReader(Source source) {
        this.source = source;
        this.graph = DotParser.parse(source);
        this.states = new DotStates(source, graph, WanderDot.isWrittenByWander(graph));
    }

    MachineFile read() {
        if (WanderDot.isWrittenByWander(graph)) {
            return WanderDot.read(source, graph, states);
        }
        states.transitions().forEach(edge -> labels.putIfAbsent(graph.label(edge), graph.line(edge)));
        Kind kind = kind();
        Map<DotLabel, List<Move>> moves = moves(kind);
        List<String> stateOutputs = stateOutputs(kind);
        Interner<String> written = new Interner<>();
        moves.values().forEach(list -> list.forEach(move -> written.id(move.action())));
        boolean hasWildcard = hasWildcard(moves, written);
        Interner<String> actions = new Interner<>();
        written.items().stream()
                .filter(action -> !hasWildcard || !action.equals(OTHER))
                .forEach(actions::id);
        List<Runnable> wildcards = new ArrayList<>();
        Optional<BitPatterns> circuit = Optional.of(actions.items())
                .filter(BitPatterns::areOpenPatterns)
                .map(patterns -> new BitPatterns(source, patterns));
        TransitionTable table = new TransitionTable(
                source,
                states.ids(),
                circuit.map(BitPatterns::actions).orElse(actions.items()),
                TransitionTable.ONE_SENSOR);

        long added = 0;
        for (int edge : states.transitions()) {
            int from = states.from(edge);
            int to = states.to(edge);
            for (Move move : movesOf(edge, moves)) {
                source.checkSize(++added);
                String output = kind == Kind.MEALY ? move.output() : stateOutputs.get(to);
                if (hasWildcard && move.action().equals(OTHER)) {
                    wildcards.add(() -> table.addRemaining(from, to, output, graph.line(edge)));
                    continue;
                }
                if (circuit.isEmpty()) {
                    table.add(from, actions.id(move.action()), to, new int[] {table.value(output)}, graph.line(edge));
                    continue;
                }
                for (int action : circuit.get().actionsOf(move.action())) {
                    table.addBits(from, action, to, output, graph.line(edge));
                }
            }
        }
        wildcards.forEach(Runnable::run);
        table.completeWithUndefined();
        if (kind == Kind.DFA && !stateOutputs.contains("true")) {
            table.warn("has no outputs and no accepting state (shape=doublecircle), so no action reads 'true'");
        }
        return table.toFile(states.start(kind == Kind.DFA), stateNames(kind));
    }

    private Kind kind() {
        labels.forEach((label, line) -> {
            if (label.plain().isEmpty()) {
                throw source.error(line, "this edge has no label; write label=\"action/output\"");
            }
        });
        List<DotLabel> bare = labels.keySet().stream()
                .filter(label -> label.moves().isEmpty())
                .toList();
        if (bare.isEmpty()) {
            return allStates(state -> moore(state).isPresent()) ? kindWithSlashesOnBoth() : Kind.MEALY;
        }
        if (bare.stream()
                        .allMatch(
                                label -> WITH_PROBABILITY.matcher(label.plain()).matches())
                && bare.stream().anyMatch(label -> label.plain().contains("."))) {
            throw source.error(
                    lineOf(bare.getFirst()), "the machine is not deterministic: its edges have probabilities");
        }
        if (IntStream.range(0, states.count()).anyMatch(state -> moore(state).isPresent())) {
            return Kind.MOORE;
        }
        if (bare.size() < labels.size()) {
            throw source.error(
                    lineOf(bare.getFirst()),
                    "the label " + Words.quoted(bare.getFirst().plain())
                            + " has no output, though others have; write it as \"action/output\"");
        }
        boolean hasLabelsForOutputs = allStates(state -> !states.look(state).hasDoubleBorder()
                        && !ownLabel(state).isEmpty())
                && !allStates(state -> ownLabel(state).equals(states.ids().get(state)));
        return hasLabelsForOutputs ? Kind.MOORE_UNNAMED : Kind.DFA;
    }

    /** Both states and edges seem to have outputs. A slash belongs to the action, as in "PUT /lamp", if what follows it never varies. */
    private Kind kindWithSlashesOnBoth() {
        long stateCount = states.count();
        long actions = labels.keySet().stream()
                .flatMap(label -> label.moves().stream())
                .map(Move::action)
                .distinct()
                .count();
        long wholeLabels = labels.keySet().stream()
                .flatMap(label -> label.actions().stream())
                .distinct()
                .count();
        long edges = states.transitions()
                .intStream()
                .mapToLong(edge -> graph.label(edge).actions().size())
                .sum();
        if (wholeLabels == actions || edges == wholeLabels * stateCount) {
            return Kind.MOORE;
        }
        if (edges == actions * stateCount) {
            return Kind.MEALY;
        }
        throw source.error(
                "both the states and the edges seem to have outputs; for a Moore machine write a slash in an action as \\/, and for a Mealy machine take '|' and '/' out of the states' labels");
    }

    private boolean allStates(IntPredicate test) {
        return IntStream.range(0, states.count()).allMatch(test);
    }

    private String ownLabel(int state) {
        return states.look(state).label().plain().replace("\\N", states.ids().get(state));
    }

    private Map<DotLabel, List<Move>> moves(Kind kind) {
        Map<DotLabel, List<Move>> moves = new LinkedHashMap<>();
        Interner<String> written = new Interner<>();
        labels.forEach((label, line) -> {
            List<Move> listed = kind == Kind.MEALY
                    ? label.moves()
                    : label.actions().stream()
                            .map(action -> new Move(action, ""))
                            .toList();
            if (listed.stream().anyMatch(move -> move.action().isEmpty())) {
                throw source.error(line, "the label " + Words.quoted(label.plain()) + " lacks an action");
            }
            listed.forEach(move -> written.id(move.action()));
            moves.put(label, listed);
        });
        Map<DotLabel, List<Move>> lists = new LinkedHashMap<>(moves);
        if (kind != Kind.MEALY) {
            lists.replaceAll((label, listed) -> splitAtCommas(listed, SYMBOL.asMatchPredicate()));
            if (!lists.equals(moves) && isDeterministic(lists)) {
                return lists;
            }
        }
        moves.replaceAll((label, listed) -> splitAtCommas(listed, part -> written.find(part) >= 0));
        return moves;
    }

    private boolean isDeterministic(Map<DotLabel, List<Move>> moves) {
        Set<Map.Entry<Integer, String>> seen = new HashSet<>();
        return states.transitions()
                .intStream()
                .allMatch(edge -> movesOf(edge, moves).stream()
                        .allMatch(move -> seen.add(Map.entry(states.from(edge), move.action()))));
    }

    private List<Move> movesOf(int edge, Map<DotLabel, List<Move>> moves) {
        return Objects.requireNonNull(moves.get(graph.label(edge)));
    }

    /** An edge named Other stands for its state's remaining actions, unless no such state has any. */
    private boolean hasWildcard(Map<DotLabel, List<Move>> moves, Interner<String> actions) {
        if (actions.find(OTHER) < 0) {
            return false;
        }
        Map<Integer, Set<String>> listed = new HashMap<>();
        states.transitions()
                .forEach(edge -> movesOf(edge, moves)
                        .forEach(move -> listed.computeIfAbsent(states.from(edge), state -> new HashSet<>())
                                .add(move.action())));
        return listed.values().stream().anyMatch(own -> own.contains(OTHER) && own.size() < actions.size());
    }

    /** Reads "a, b" as two actions if each can be one. Names such as SYN(V,V,0) stay whole. */
    private static List<Move> splitAtCommas(List<Move> listed, Predicate<String> isAction) {
        List<Move> moves = new ArrayList<>();
        for (Move move : listed) {
            List<String> parts = DotText.split(move.action(), ',').stream()
                    .map(String::strip)
                    .toList();
            if (parts.stream().allMatch(isAction)) {
                parts.forEach(action -> moves.add(new Move(action, move.output())));
            } else {
                moves.add(move);
            }
        }
        return moves;
    }

    /** What is read on entering each state, where states have the outputs. */
    private List<String> stateOutputs(Kind kind) {
        IntStream all = IntStream.range(0, states.count());
        return switch (kind) {
            case MEALY -> List.of();
            case MOORE -> all.mapToObj(this::mooreOutput).toList();
            case MOORE_UNNAMED -> all.mapToObj(this::ownLabel).toList();
            case DFA ->
                all.mapToObj(state -> String.valueOf(states.look(state).hasDoubleBorder()))
                        .toList();
        };
    }

    private String mooreOutput(int state) {
        return moore(state)
                .map(DotLabel.State::output)
                .orElseThrow(
                        () -> source.error("state " + Words.quoted(states.ids().get(state))
                                + " has no output, though others have; write its label as \"name|output\""));
    }

    private Optional<DotLabel.State> moore(int state) {
        return states.look(state).label().state();
    }

    private List<String> stateNames(Kind kind) {
        List<String> names = new ArrayList<>(states.ids());
        for (int state = 0; kind != Kind.MOORE_UNNAMED && state < names.size(); state++) {
            String label = kind == Kind.MOORE
                    ? moore(state).orElseThrow().name()
                    : states.look(state).label().plain();
            if (!label.isEmpty()) {
                names.set(state, label.replace("\\N", names.get(state)));
            }
        }
        return names;
    }

    private int lineOf(DotLabel label) {
        return Objects.requireNonNull(labels.get(label));
    }
}
