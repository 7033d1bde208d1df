package org.wander.world.disturbed;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.stream.Stream;
import org.wander.world.SimulatedWorld;
import org.wander.world.World;

/** One link of the chain that an action passes along to reach a world, and the reading to come back. */
public interface Disturbance {
    /** The end of a chain, which disturbs nothing. */
    static Disturbance none(World world) {
        return new Disturbance() {
            @Override
            public World world() {
                return world;
            }

            @Override
            public void act(int action, int[] reading) {
                world.act(action, reading);
            }

            @Override
            public Stream<String> remarks() {
                return world.remarks().stream();
            }

            @Override
            public void save(DataOutput out) throws IOException {
                ((SimulatedWorld) world).save(out);
            }

            @Override
            public void restore(DataInput in) throws IOException {
                ((SimulatedWorld) world).restore(in);
            }
        };
    }

    /** The world that is at the end of the chain now. */
    World world();

    void act(int action, int[] reading);

    /** Closes every world that has been at the end of the chain. */
    default void close() {
        world().close();
    }

    /** Lets a tick pass whose action never arrived. */
    default void idle() {}

    /** The remarks of the rest of the chain, and then this link's. */
    Stream<String> remarks();

    /** Saves the rest of the chain, whose world must be simulated, and then this link. */
    void save(DataOutput out) throws IOException;

    void restore(DataInput in) throws IOException;
}
