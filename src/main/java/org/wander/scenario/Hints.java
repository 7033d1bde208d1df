package org.wander.scenario;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.wander.format.Log;
import org.wander.learn.Advice;
import org.wander.model.Costs;
import org.wander.model.InputException;

/** The settings that tell a robot about its world's actions, and what they mean in that world's numbers. */
public final class Hints {
    public static final Setting<String> RESET = Setting.text(
                    "reset", "The action that leads to the start from every state")
            .optional();
    public static final Setting<Map<String, Integer>> COSTS = Setting.numbered(
                    "costs", "The price in moves of each action that costs more than 1", 1, Costs.MAX_PRICE)
            .optional();

    private Hints() {}

    static Advice of(Settings robot, Settings world, List<String> actions, int copies) {
        IntList prices = new IntArrayList(Collections.nCopies(actions.size(), 1));
        world.find(COSTS)
                .orElse(Map.of())
                .forEach((name, price) -> prices.set(number(COSTS, name, actions), (int) price));
        int reset = world.find(RESET).map(name -> number(RESET, name, actions)).orElse(UNKNOWN);
        List<IntList> examples = robot.find(RobotSpec.EXAMPLES).orElse(List.of()).stream()
                .<IntList>map(names ->
                        IntArrayList.toList(names.stream().mapToInt(name -> number(RobotSpec.EXAMPLES, name, actions))))
                .toList();
        return new Advice(new Costs(prices, reset), examples, copies);
    }

    private static int number(Setting<?> setting, String name, List<String> actions) {
        int action = Log.indexIn(actions, name);
        if (action < 0) {
            throw new InputException("in '" + setting.name() + "': "
                    + Names.unknown("action", name, actions).getMessage());
        }
        return action;
    }
}
