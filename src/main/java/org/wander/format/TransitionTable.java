package org.wander.format;

import static org.wander.model.Model.UNKNOWN;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.wander.model.Interner;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.text.Words;

/** Gathers the transitions that a machine file lists, and refuses any that contradict each other. */
final class TransitionTable {
    static final List<String> ONE_SENSOR = List.of("output");

    private static final String UNDEFINED = "undefined";
    private static final int NO_LINE = 0;

    private final Source source;
    private final List<String> states;
    private final List<String> actions;
    private final List<String> sensors;
    private final Interner<String> values = new Interner<>();
    private final int[] targets;
    private final int[] outputs;
    private final int[] lines;
    private final List<String> warnings = new ArrayList<>();

    TransitionTable(Source source, List<String> states, List<String> actions, List<String> sensors) {
        long transitionCount = (long) states.size() * actions.size();
        source.checkSize(transitionCount);
        source.checkSize(transitionCount * sensors.size());
        if (transitionCount == 0) {
            throw source.error("the machine has no transitions");
        }
        this.source = source;
        this.states = states;
        this.actions = actions;
        this.sensors = sensors;
        targets = new int[(int) transitionCount];
        outputs = new int[targets.length * sensors.size()];
        lines = new int[targets.length];
        Arrays.fill(targets, UNKNOWN);
        Arrays.fill(outputs, UNKNOWN);
    }

    /** The number of a value, for {@link #add}. */
    int value(String name) {
        return values.id(name);
    }

    void add(int state, int action, int target, int[] reading, int line) {
        int transition = state * actions.size() + action;
        int from = transition * reading.length;
        if (lines[transition] != NO_LINE
                && (targets[transition] != target
                        || !Arrays.equals(outputs, from, from + reading.length, reading, 0, reading.length))) {
            throw source.error(
                    line,
                    "the machine is not deterministic: in state " + Words.quoted(states.get(state)) + ", action "
                            + Words.quoted(actions.get(action)) + " has another result on line " + lines[transition]);
        }
        lines[transition] = line;
        targets[transition] = target;
        System.arraycopy(reading, 0, outputs, from, reading.length);
    }

    /** Adds a transition of a circuit, where lines may overlap if each gives output bits that the other leaves open. */
    void addBits(int state, int action, int target, String bits, int line) {
        int transition = state * actions.size() + action;
        String output = bits;
        if (lines[transition] != NO_LINE) {
            Optional<String> merged = BitPatterns.merge(values.items().get(outputs[transition]), bits);
            if (merged.isPresent()) {
                output = merged.get();
                outputs[transition] = value(output);
            }
        }
        add(state, action, target, new int[] {value(output)}, line);
    }

    /** Adds a transition for each action that the state does not have yet. */
    void addRemaining(int state, int target, String output, int line) {
        for (int action = 0; action < actions.size(); action++) {
            if (lines[state * actions.size() + action] == NO_LINE) {
                add(state, action, target, new int[] {value(output)}, line);
            }
        }
    }

    /** Makes each transition that was not added stay in its state and read {@code undefined}. */
    void completeWithUndefined() {
        int count = 0;
        int first = 0;
        for (int transition = 0; transition < lines.length; transition++) {
            if (lines[transition] == NO_LINE) {
                first = count == 0 ? transition : first;
                count++;
                targets[transition] = transition / actions.size();
                Arrays.fill(outputs, transition * sensors.size(), (transition + 1) * sensors.size(), value(UNDEFINED));
            }
        }
        if (count > 0) {
            warn(String.format(
                    Locale.ROOT,
                    "leaves %,d of its %,d transitions undefined (%s%s in state %s); such an action leaves the state"
                            + " as it is and reads '%s'",
                    count,
                    lines.length,
                    count == 1 ? "" : "the first is ",
                    Words.quoted(actions.get(first % actions.size())),
                    Words.quoted(states.get(first / actions.size())),
                    UNDEFINED));
        }
    }

    /** Adds a warning, of which the file is the subject. */
    void warn(String predicate) {
        warnings.add(source.name() + " " + predicate + ".");
    }

    MachineFile toFile(int start, List<String> stateNames) {
        MealyMachine machine = new MealyMachine(actions.size(), sensors.size(), targets, outputs, start);
        return new MachineFile(new LabelledModel(machine, actions, sensors, values.items()), stateNames, warnings);
    }
}
