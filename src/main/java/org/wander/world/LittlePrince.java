package org.wander.world;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.model.LabelledModel;
import org.wander.model.Tables;
import org.wander.model.UpdateGraph;

/** A planet four steps round, with a rose and a volcano on opposite sides (Schapire's thesis, section 3.6.1). */
public final class LittlePrince extends ModelWorld {
    /** The places round the planet are numbered clockwise. */
    public static final int PLACES = 4;

    public static final int ROSE_PLACE = 0;
    public static final int VOLCANO_PLACE = 2;

    private static final int TURN_AROUND = 2;

    // The classes. Exactly one is true at a time.
    private static final int AT_ROSE = 0;
    private static final int AT_VOLCANO = 1;
    private static final int FACING_ROSE = 2;
    private static final int FACING_VOLCANO = 3;

    private boolean clockwise = true;

    public LittlePrince(UniformRandomProvider random) {
        super(definition(random.nextInt(PLACES)));
    }

    private static LabelledModel definition(int trueClass) {
        int[][] sources = {
            {FACING_ROSE, FACING_VOLCANO, AT_VOLCANO, AT_ROSE},
            {FACING_VOLCANO, FACING_ROSE, AT_ROSE, AT_VOLCANO},
            {AT_ROSE, AT_VOLCANO, FACING_VOLCANO, FACING_ROSE}
        };
        int[] values = Tables.of(PLACES, c -> c == trueClass ? 1 : 0);
        return new LabelledModel(
                new UpdateGraph(sources, new int[] {AT_ROSE, AT_VOLCANO}, values),
                List.of("forward", "backward", "turn-around"),
                List.of("rose", "volcano"),
                List.of("no", "yes"));
    }

    @Override
    public void act(int action, int[] reading) {
        super.act(action, reading);
        clockwise ^= action == TURN_AROUND;
    }

    /** Where the robot stands. */
    public int place() {
        int[] holds = Graphs.valuesOf(this);
        int landmark = holds[AT_ROSE] == 1 || holds[FACING_ROSE] == 1 ? ROSE_PLACE : VOLCANO_PLACE;
        int stepsAway = holds[FACING_ROSE] + holds[FACING_VOLCANO];
        return Math.floorMod(clockwise ? landmark - stepsAway : landmark + stepsAway, PLACES);
    }

    public boolean facesClockwise() {
        return clockwise;
    }

    @Override
    public void save(DataOutput out) throws IOException {
        super.save(out);
        out.writeBoolean(clockwise);
    }

    @Override
    public void restore(DataInput in) throws IOException {
        super.restore(in);
        clockwise = in.readBoolean();
    }
}
