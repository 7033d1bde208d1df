package org.wander.world;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.wander.model.LabelledModel;
import org.wander.model.Model;

/** A world that Wander can look inside, to score a robot and to checkpoint a run. */
public interface SimulatedWorld extends World {
    /**
     * The world as it is now, without noise, in the numbering of its actions, sensors and values. What no robot could
     * know, such as the effect of a random action, is unknown.
     */
    Model truth();

    /** {@link #truth} with the world's names. */
    default LabelledModel labelledTruth() {
        return new LabelledModel(truth(), actions(), sensors(), values());
    }

    /** Whether {@link #truth} is all of the world, and not just its nearest part. If not, no model is exact. */
    default boolean isFinite() {
        return true;
    }

    /** Writes everything that changes as the world runs. Checkpoints keep these bytes, so their form must last. */
    void save(DataOutput out) throws IOException;

    /** Returns to a state saved by a world with the same settings and seed. */
    void restore(DataInput in) throws IOException;
}
