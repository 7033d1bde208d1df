package org.wander.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.wander.model.Conversions;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.Reachability;
import org.wander.text.Words;

/** A world that a machine or model file describes. It tells the user when the robot cannot reach all of the file. */
public final class FileWorld extends ModelWorld {
    /** An update graph's states are listed only if that takes a moment, since every run of a sweep does it. */
    private static final int MAX_LISTING_WORK = 1_000_000;

    private final String fileName;
    private final LabelledModel start;
    private final List<String> stateNames;
    private final List<String> fileWarnings;

    /**
     * Starts in the model's current state.
     *
     * @param stateNames the name of each state by number, or none for an update graph
     * @param fileWarnings what the user should know about how the file was read
     */
    public FileWorld(String fileName, LabelledModel start, List<String> stateNames, List<String> fileWarnings) {
        super(start);
        this.fileName = fileName;
        this.start = start;
        this.stateNames = List.copyOf(stateNames);
        this.fileWarnings = List.copyOf(fileWarnings);
    }

    /** The name of each state of {@link #truth}, by number. Empty if the file holds an update graph. */
    public List<String> stateNames() {
        return stateNames;
    }

    @Override
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>(fileWarnings);
        Optional<MealyMachine> states = start.model() instanceof MealyMachine machine
                ? Optional.of(machine)
                : Conversions.toMachine(start.model(), MAX_LISTING_WORK).model();
        states.ifPresent(machine -> warnings.addAll(limitsOfReach(machine)));
        return warnings;
    }

    @Override
    public List<String> remarks() {
        if (truth() instanceof MealyMachine machine) {
            int reachable = new Reachability(machine).count();
            if (reachable < machine.size()) {
                return List.of("The robot can still reach " + share(reachable, machine) + ", and can learn no more.");
            }
        }
        return List.of();
    }

    private List<String> limitsOfReach(MealyMachine machine) {
        List<String> limits = new ArrayList<>();
        Reachability reachable = new Reachability(machine);
        if (reachable.count() < machine.size()) {
            limits.add("No actions lead from the start to " + share(machine.size() - reachable.count(), machine) + ".");
        }
        int[] trapped = reachable.trapped();
        if (trapped.length > 0) {
            limits.add("There is no way back to the start from " + share(trapped.length, machine) + example(trapped)
                    + ". With no reset, the robot may be trapped there;"
                    + " set restart-action to learn all of it.");
        }
        return limits;
    }

    /** Names the last of the states, if states have names. */
    private String example(int[] states) {
        if (stateNames.isEmpty()) {
            return "";
        }
        return (states.length > 1 ? " (such as " : " (") + Words.quoted(stateNames.get(states[states.length - 1]))
                + ")";
    }

    private String share(int states, MealyMachine machine) {
        return Words.number(states) + " of the " + Words.count(machine.size(), "state") + " in " + fileName;
    }
}
