package org.wander.world.disturbed;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.UpdateGraph;
import org.wander.world.ModelWorld;
import org.wander.world.SimulatedWorld;
import org.wander.world.World;

/** The end of a chain of disturbances, where one world takes the place of another just before a given tick's action. */
public final class Change implements Disturbance {
    private final SimulatedWorld original;
    private final long changeTick;
    private final Function<LabelledModel, Outcome> alteration;

    private SimulatedWorld current;
    private String description = "";
    private long ticks;

    /** What a world has become. The description continues "At tick 100, ...". */
    public record Outcome(LabelledModel world, String description) {}

    /** The alteration is given the world as it is at that tick, and must depend on nothing else. */
    public Change(SimulatedWorld original, long changeTick, Function<LabelledModel, Outcome> alteration) {
        this.original = original;
        this.changeTick = changeTick;
        this.alteration = alteration;
        this.current = original;
    }

    /** Whether the world's model is all there is to it, so that an altered copy can stand in for it. */
    public static boolean canReplace(SimulatedWorld world) {
        Model truth = world.truth();
        IntBinaryOperator edge = truth instanceof UpdateGraph graph ? graph::source : ((MealyMachine) truth)::next;
        int actions = truth.actionCount();
        return world.isFinite()
                && IntStream.range(0, truth.size() * actions)
                        .noneMatch(e -> edge.applyAsInt(e / actions, e % actions) == Model.UNKNOWN);
    }

    @Override
    public World world() {
        return current;
    }

    @Override
    public void act(int action, int[] reading) {
        idle();
        current.act(action, reading);
    }

    @Override
    public void idle() {
        if (++ticks == changeTick) {
            change();
        }
    }

    private void change() {
        Outcome outcome = alteration.apply(
                new LabelledModel(original.truth(), original.actions(), original.sensors(), original.values()));
        current = new ModelWorld(outcome.world());
        description = outcome.description();
    }

    @Override
    public void close() {
        original.close();
    }

    @Override
    public Stream<String> remarks() {
        String remark = ticks >= changeTick
                ? String.format(Locale.ROOT, "At tick %,d, %s.", changeTick, description)
                : String.format(
                        Locale.ROOT,
                        "The world has not yet changed: that takes a run of %,d ticks, with 'until: max-ticks'.",
                        changeTick);
        return Stream.concat(current.remarks().stream(), Stream.of(remark));
    }

    /** The original stays as it was at the change, so the change itself need not be saved. */
    @Override
    public void save(DataOutput out) throws IOException {
        original.save(out);
        out.writeLong(ticks);
        if (ticks >= changeTick) {
            current.save(out);
        }
    }

    @Override
    public void restore(DataInput in) throws IOException {
        original.restore(in);
        ticks = in.readLong();
        current = original;
        if (ticks >= changeTick) {
            change();
            current.restore(in);
        }
    }
}
