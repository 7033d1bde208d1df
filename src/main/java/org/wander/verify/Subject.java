package org.wander.verify;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.wander.learn.Advice;
import org.wander.learn.Trace;
import org.wander.model.CommonGround;
import org.wander.model.InputException;
import org.wander.model.Interner;
import org.wander.model.LabelledModel;
import org.wander.model.Model;
import org.wander.text.Words;
import org.wander.world.World;
import org.wander.world.WorldException;

/** The world under test, in the model's numbering, and the trace of all that has been done in it. */
final class Subject {
    private static final int LONGEST_LIST = 400;

    final Trace trace;

    private final World world;
    private final LabelledModel model;
    private final long maxMoves;
    private final int[] actions;
    private final int[] sensors;
    private final int[] reading;
    private final Interner<String> values = new Interner<>();

    Subject(World world, LabelledModel model, long maxMoves) {
        this.world = world;
        this.model = model;
        this.maxMoves = maxMoves;
        actions = numbers("action", model.actions(), world.actions());
        boolean hasOneEach = CommonGround.hasOneSensorEach(model.sensors(), world.sensors());
        sensors = hasOneEach ? new int[1] : numbers("sensor", model.sensors(), world.sensors());
        reading = new int[world.sensors().size()];
        model.values().forEach(values::id);
        trace = new Trace(actions.length, sensors.length);
    }

    private static int[] numbers(String kind, List<String> wanted, List<String> known) {
        for (String name : wanted) {
            if (!known.contains(name)) {
                throw new InputException("the model has the " + kind + " " + Words.quoted(name)
                        + ", and the world has only " + Words.shorten(String.join(", ", known), LONGEST_LIST));
            }
        }
        return wanted.stream().mapToInt(known::indexOf).toArray();
    }

    /** Leaves out the examples that have an action which the model lacks. */
    Advice inModelsNumbers(Advice advice) {
        IntList own = IntList.of(actions);
        List<IntList> examples = advice.examples().stream()
                .filter(own::containsAll)
                .<IntList>map(example -> IntArrayList.toList(example.intStream().map(own::indexOf)))
                .toList();
        return new Advice(advice.costs().restrictedTo(own), examples, 1);
    }

    /** Takes the action, and gives the number of its tick. */
    int take(int action) {
        if (trace.length() >= maxMoves || trace.isFull()) {
            throw new WorldException("The limit of " + Words.count(trace.length(), "move") + " came first.");
        }
        world.act(actions[action], reading);
        trace.add(
                action,
                Arrays.stream(sensors)
                        .map(sensor -> values.id(world.values().get(reading[sensor])))
                        .toArray());
        return trace.length() - 1;
    }

    /** The ticks from that one on, of which the last went wrong. */
    Verification.Failure failureSince(int firstTick, int[] expected, boolean isReplayable) {
        return new Verification.Failure(
                IntStream.range(firstTick, trace.length())
                        .mapToObj(tick -> model.actions().get(trace.action(tick)))
                        .toList(),
                IntStream.range(firstTick, trace.length())
                        .mapToObj(tick -> names(trace.reading(tick)))
                        .toList(),
                names(expected),
                isReplayable);
    }

    private List<String> names(int[] numbers) {
        return Arrays.stream(numbers)
                .mapToObj(value -> value == Model.UNKNOWN ? "?" : values.items().get(value))
                .toList();
    }
}
