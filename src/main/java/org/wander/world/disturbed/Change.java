package org.wander.world.disturbed;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.wander.model.CommonGround;
import org.wander.model.InputException;
import org.wander.model.LabelledModel;
import org.wander.text.Words;
import org.wander.world.ModelWorld;
import org.wander.world.SimulatedWorld;
import org.wander.world.World;

/** The end of a chain of disturbances, where one world takes the place of another just before a given tick's action. */
public final class Change implements Disturbance {
    private final SimulatedWorld original;
    private final long changeTick;
    private final Function<LabelledModel, Altered> alteration;

    private SimulatedWorld current;
    private String description = "";
    private long ticks;

    /** What a world has become. The description continues "At tick 100, ...". */
    public record Altered(LabelledModel world, String description) {}

    /** The alteration is given the world as it is at that tick, and must depend on nothing else. */
    public Change(SimulatedWorld original, long changeTick, Function<LabelledModel, Altered> alteration) {
        this.original = original;
        this.changeTick = changeTick;
        this.alteration = alteration;
        this.current = original;
    }

    /** A change to another world, which must have the same actions and sensors, in any order. */
    public static Change into(SimulatedWorld original, long changeTick, SimulatedWorld successor, String name) {
        LabelledModel before = original.labelledTruth();
        LabelledModel after = successor.labelledTruth();
        requireSame("actions", before.actions(), after.actions(), name);
        if (!CommonGround.hasOneSensorEach(before.sensors(), after.sensors())) {
            requireSame("sensors", before.sensors(), after.sensors(), name);
        }
        Altered altered = new Altered(CommonGround.of(before, after).second(), "the world changed to " + name);
        return new Change(original, changeTick, world -> altered);
    }

    private static void requireSame(String kind, List<String> before, List<String> after, String name) {
        if (!Set.copyOf(before).equals(Set.copyOf(after))) {
            throw new InputException(
                    "the world cannot change to " + name + ", whose " + kind + " are " + after + ", not " + before);
        }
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
        Altered altered = alteration.apply(original.labelledTruth());
        current = new ModelWorld(altered.world());
        description = altered.description();
    }

    @Override
    public void close() {
        original.close();
    }

    @Override
    public Stream<String> remarks() {
        String remark = ticks >= changeTick
                ? "At tick " + Words.number(changeTick) + ", " + description + "."
                : "The world has not yet changed: that takes a run of " + Words.count(changeTick, "tick")
                        + ", with 'until: max-ticks'.";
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
