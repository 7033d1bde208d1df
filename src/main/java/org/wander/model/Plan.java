package org.wander.model;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;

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
        if (Structure.isIn(model)) {
            return toReach(model, goal, Costs.EVEN);
        }
        return model instanceof UpdateGraph graph
                ? BackwardSearch.plan(graph, goal)
                : searchForward((MealyMachine) model, goal);
    }

    /** The same, for the actions whose prices add up to least. */
    public static Plan toReach(Model model, int[] goal, Costs costs) {
        if (Structure.isIn(model)) {
            return new Plan(StructuredPlan.cheapest(model, goal, costs), model.unknownEdges() > 0);
        }
        if (costs.areEven()) {
            return toReach(model, goal);
        }
        Optional<int[]> actions = model instanceof UpdateGraph graph
                ? cheapestBackward(graph, goal, costs)
                : cheapestForward((MealyMachine) model, goal, costs);
        return new Plan(actions, !model.isFullyKnown());
    }

    /** The cheapest way of one action or more, even if the sensors read the goal now. None if the search reaches its limit. */
    public static Optional<int[]> toArrive(Model model, int[] goal, Costs costs) {
        try {
            Optional<int[]> way = toReach(model, goal, costs).actions();
            return way.filter(actions -> actions.length == 0).isEmpty()
                    ? way
                    : IntStream.range(0, model.actionCount())
                            .boxed()
                            .flatMap(first -> toReach(model.after(first), goal, costs)
                                    .actions()
                                    .map(rest -> ArrayUtils.addFirst(rest, first))
                                    .stream())
                            .min(Comparator.comparingLong(actions -> costs.of(IntList.of(actions))));
        } catch (SearchLimitException _) {
            return Optional.empty();
        }
    }

    /** Whether the reading is the goal. */
    public static boolean isGoal(int[] goal, int[] reading) {
        return Match.of(goal, sensor -> reading[sensor]) == Match.YES;
    }

    private static Optional<int[]> cheapestForward(MealyMachine machine, int[] goal, Costs costs) {
        int arrived = machine.size();
        return CheapestPath.find(
                List.of(machine.current()),
                (state, ways) -> IntStream.range(0, machine.actionCount()).forEach(action -> {
                    boolean fits = Match.of(goal, sensor -> machine.output(state, action, sensor)) == Match.YES;
                    ways.accept(fits ? arrived : machine.next(state, action), action);
                }),
                state -> state == arrived,
                costs);
    }

    private static Optional<int[]> cheapestBackward(UpdateGraph graph, int[] goal, Costs costs) {
        IntList sensed = IntArrayList.toList(IntStream.range(0, goal.length)
                .map(sensor -> goal[sensor] == ANY ? Model.UNKNOWN : graph.sensorClass(sensor)));
        return CheapestPath.find(
                        List.of(sensed),
                        (classes, ways) -> IntStream.range(0, graph.actionCount())
                                .forEach(action -> ways.accept(
                                        IntArrayList.toList(classes.intStream().map(c -> graph.source(c, action))),
                                        action)),
                        classes -> Match.of(goal, sensor -> graph.value(classes.getInt(sensor))) == Match.YES,
                        costs)
                .map(IntArrays::reverse);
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
