package org.wander.world.disturbed;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.wander.model.Model;
import org.wander.world.Resumable;
import org.wander.world.SimulatedWorld;
import org.wander.world.World;
import org.wander.world.copies.Copies;

/** A world behind some {@link Disturbance}s. It is simulated if the world is. */
public abstract sealed class DisturbedWorld implements World {
    final Disturbance outermost;

    private DisturbedWorld(Disturbance outermost) {
        this.outermost = outermost;
    }

    public static World of(Disturbance outermost) {
        return outermost.world() instanceof SimulatedWorld ? new Simulated(outermost) : new Opaque(outermost);
    }

    /** The world behind any disturbances. A change puts another in its place, so do not keep the result. */
    public static World unwrap(World world) {
        World first = Copies.first(world);
        return first instanceof DisturbedWorld disturbed ? disturbed.outermost.world() : first;
    }

    @Override
    public List<String> actions() {
        return outermost.world().actions();
    }

    @Override
    public List<String> sensors() {
        return outermost.world().sensors();
    }

    @Override
    public List<String> values() {
        return outermost.world().values();
    }

    @Override
    public void act(int action, int[] reading) {
        outermost.act(action, reading);
    }

    @Override
    public void ignore(int sensor) {
        outermost.world().ignore(sensor);
    }

    @Override
    public List<String> warnings() {
        return outermost.world().warnings();
    }

    @Override
    public List<String> remarks() {
        return outermost.remarks().toList();
    }

    @Override
    public void close() {
        outermost.close();
    }

    private static final class Opaque extends DisturbedWorld implements Resumable {
        Opaque(Disturbance outermost) {
            super(outermost);
        }

        @Override
        public void resumeValues(List<String> earlier) {
            if (outermost.world() instanceof Resumable resumable) {
                resumable.resumeValues(earlier);
            }
        }
    }

    private static final class Simulated extends DisturbedWorld implements SimulatedWorld {
        Simulated(Disturbance outermost) {
            super(outermost);
        }

        @Override
        public Model truth() {
            return ((SimulatedWorld) outermost.world()).truth();
        }

        @Override
        public boolean isFinite() {
            return ((SimulatedWorld) outermost.world()).isFinite();
        }

        @Override
        public void save(DataOutput out) throws IOException {
            outermost.save(out);
        }

        @Override
        public void restore(DataInput in) throws IOException {
            outermost.restore(in);
        }
    }
}
