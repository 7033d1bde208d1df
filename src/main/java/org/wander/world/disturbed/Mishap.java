package org.wander.world.disturbed;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.text.Words;
import org.wander.world.Dice;
import org.wander.world.World;

/** A disturbance that strikes by chance, and counts how often it has. */
abstract class Mishap implements Disturbance {
    final Disturbance next;
    final Dice dice;

    private final double chance;
    private final String tally;
    private long count;

    /** {@code tally} says what is counted. */
    Mishap(Disturbance next, double chance, UniformRandomProvider random, String tally) {
        this.next = next;
        this.chance = chance;
        this.dice = new Dice(random);
        this.tally = tally;
    }

    final boolean strikes() {
        boolean strikes = dice.happens(chance);
        count += strikes ? 1 : 0;
        return strikes;
    }

    @Override
    public World world() {
        return next.world();
    }

    @Override
    public void idle() {
        next.idle();
    }

    @Override
    public void close() {
        next.close();
    }

    @Override
    public Stream<String> remarks() {
        return Stream.concat(next.remarks(), Stream.of(tally + ": " + Words.number(count) + "."));
    }

    @Override
    public void save(DataOutput out) throws IOException {
        next.save(out);
        dice.save(out);
        out.writeLong(count);
    }

    @Override
    public void restore(DataInput in) throws IOException {
        next.restore(in);
        dice.restore(in);
        count = in.readLong();
    }
}
