package org.wander.world;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.model.Model;
import org.wander.model.Tables;
import org.wander.model.UpdateGraph;

/** The grid with one more action, which leaves the robot facing a random way (Schapire's thesis, chapter 5). */
public final class SpinningGrid extends Grid {
    private static final int HEADINGS = Pose.Heading.values().length;

    private final List<String> actions;
    private final int spin;
    private final UpdateGraph structure;
    private final Dice dice;

    public SpinningGrid(int size, UniformRandomProvider random) {
        super(size, random);
        actions = Stream.concat(super.actions().stream(), Stream.of("spin")).toList();
        spin = actions.size() - 1;
        structure = withSpin((UpdateGraph) super.truth());
        dice = new Dice(random);
    }

    /** A class is known after a spin only if turning leaves it alone. */
    private static UpdateGraph withSpin(UpdateGraph grid) {
        int[] spun = Tables.of(grid.size(), c -> grid.source(c, TURN_RIGHT) == c ? c : Model.UNKNOWN);
        return grid.withSources(ArrayUtils.add(grid.sources(), spun));
    }

    @Override
    public List<String> actions() {
        return actions;
    }

    @Override
    public void act(int action, int[] reading) {
        if (action != spin) {
            super.act(action, reading);
            return;
        }
        for (int turns = 1 + dice.roll(HEADINGS); turns > 0; turns--) {
            super.act(TURN_RIGHT, reading);
        }
    }

    @Override
    public Model truth() {
        return structure.withValues(((UpdateGraph) super.truth()).values());
    }

    @Override
    public void save(DataOutput out) throws IOException {
        super.save(out);
        dice.save(out);
    }

    @Override
    public void restore(DataInput in) throws IOException {
        super.restore(in);
        dice.restore(in);
    }
}
