package org.wander.learn;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import org.wander.model.Costs;

/**
 * What a user tells a robot besides the names of its actions. None of it need be true.
 *
 * @param examples sequences of actions that are known to matter
 * @param copies how many copies of the world share the robot's mind
 */
public record Advice(Costs costs, List<IntList> examples, int copies) {
    public static final Advice NONE = new Advice(Costs.EVEN, List.of(), 1);

    /** The examples one after another, each from the start if there is a reset. */
    public IntList opening() {
        IntList actions = new IntArrayList();
        for (IntList example : examples) {
            if (costs.hasReset()) {
                actions.add(costs.reset());
            }
            actions.addAll(example);
        }
        return actions;
    }
}
