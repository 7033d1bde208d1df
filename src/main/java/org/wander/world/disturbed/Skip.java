package org.wander.world.disturbed;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.model.Model;

/**
 * Drops an action by chance: the world stays put and the sensors read as they last did. The first action always
 * arrives, since there is no reading to repeat.
 */
public final class Skip extends Mishap {
    private final int[] last;

    public Skip(Disturbance next, double chance, UniformRandomProvider random) {
        super(next, chance, random, "Actions that the world skipped");
        last = new int[next.world().sensors().size()];
        Arrays.fill(last, Model.UNKNOWN);
    }

    @Override
    public void act(int action, int[] reading) {
        if (last[0] != Model.UNKNOWN && strikes()) {
            next.idle();
        } else {
            next.act(action, last);
        }
        System.arraycopy(last, 0, reading, 0, last.length);
    }

    @Override
    public void save(DataOutput out) throws IOException {
        super.save(out);
        for (int value : last) {
            out.writeInt(value);
        }
    }

    @Override
    public void restore(DataInput in) throws IOException {
        super.restore(in);
        for (int sensor = 0; sensor < last.length; sensor++) {
            last[sensor] = in.readInt();
        }
    }
}
