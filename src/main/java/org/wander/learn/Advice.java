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
 * @param hidesValues whether the readings leave out values that are learned elsewhere, so that many actions seem idle
 */
public record Advice(Costs costs, List<IntList> examples, int copies, boolean hidesValues) {
    public Advice(Costs costs, List<IntList> examples, int copies) {
        this(costs, examples, copies, false);
    }

    /** The advice for a part that has only these actions. */
    public Advice forPart(IntList actions) {
        List<IntList> own = examples.stream()
                .<IntList>map(example -> IntArrayList.toList(
                        example.intStream().filter(actions::contains).map(actions::indexOf)))
                .filter(example -> !example.isEmpty())
                .toList();
        return new Advice(costs.restrictedTo(actions), own, 1);
    }

    public Advice forController() {
        return new Advice(costs, examples, 1, true);
    }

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
