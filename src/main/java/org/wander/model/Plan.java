package org.wander.model;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/**
 * The outcome of a search for actions after which some sensors read given values.
 *
 * @param actions the shortest actions that are known to work, if there are any
 * @param metUnknown whether the search met unknown parts of the model, which may hide a way, or a shorter one
 */
public record Plan(Optional<int[]> actions, boolean metUnknown) {
    /** In a goal, the value of a sensor that may read anything. */
    public static final int ANY = -2;

    /**
     * Searches from the model's current state. An update graph knows its current reading, so its plan may be empty.
     *
     * @param goal for each sensor, the value that it should read, or {@link #ANY}
     * @throws SearchLimitException if an update graph has too many combinations of classes to search
     */
    public static Plan toReach(Model model, int[] goal) {
        return model instanceof UpdateGraph graph
                ? BackwardSearch.plan(graph, goal)
                : searchForward((MealyMachine) model, goal);
    }

    private static Plan searchForward(MealyMachine machine, int[] goal) {
        Reachability reachable = new Reachability(machine);
        boolean metUnknown = machine.current() == Model.UNKNOWN;
        for (int rank = 0; rank < reachable.count(); rank++) {
            int state = reachable.state(rank);
            for (int a = 0; a < machine.actionCount(); a++) {
                int action = a;
                Match match = Match.of(goal, sensor -> machine.output(state, action, sensor));
                if (match == Match.YES) {
                    int[] path = reachable.pathTo(rank);
                    int[] actions = Arrays.copyOf(path, path.length + 1);
                    actions[path.length] = action;
                    return new Plan(Optional.of(actions), metUnknown && actions.length > 1);
                }
                metUnknown |= match == Match.PERHAPS || machine.next(state, action) == Model.UNKNOWN;
            }
        }
        return new Plan(Optional.empty(), metUnknown);
    }

    /** Whether values, some of them unknown, are the wanted ones. */
    enum Match {
        YES,
        NO,
        PERHAPS;

        static Match of(int[] wanted, IntUnaryOperator valueAt) {
            Match match = YES;
            for (int i = 0; i < wanted.length; i++) {
                int value = valueAt.applyAsInt(i);
                if (wanted[i] != ANY && value != wanted[i]) {
                    if (value != Model.UNKNOWN) {
                        return NO;
                    }
                    match = PERHAPS;
                }
            }
            return match;
        }
    }
}
