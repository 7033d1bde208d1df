package org.wander.world;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.wander.model.LabelledModel;
import org.wander.model.Model;
import org.wander.model.Renaming;

/** Reads a world that numbers its own values through a {@link Mask}. It is simulated if that world is. */
sealed class MaskedWorld extends TextWorld {
    private final World world;

    private MaskedWorld(World world, Mask mask) {
        super(world.actions(), world.sensors(), action -> answer(world, action));
        this.world = world;
        mask(mask);
    }

    static World of(World world, Mask mask) {
        return world instanceof SimulatedWorld simulated
                ? new Simulated(simulated, mask)
                : new MaskedWorld(world, mask);
    }

    private static List<String> answer(World world, String action) {
        int[] reading = new int[world.sensors().size()];
        world.act(world.actions().indexOf(action), reading);
        return Arrays.stream(reading).mapToObj(world.values()::get).toList();
    }

    @Override
    public List<String> warnings() {
        return world.warnings();
    }

    @Override
    public List<String> remarks() {
        return world.remarks();
    }

    @Override
    public void close() {
        world.close();
    }

    private static final class Simulated extends MaskedWorld implements SimulatedWorld {
        private final SimulatedWorld simulated;
        private final List<String> maskedValues;

        Simulated(SimulatedWorld simulated, Mask mask) {
            super(simulated, mask);
            this.simulated = simulated;
            maskedValues = simulated.values().stream().map(mask::apply).toList();
            super.resumeValues(maskedValues.stream().distinct().toList());
        }

        /** Its values are all numbered from the start. */
        @Override
        public void resumeValues(List<String> earlier) {}

        @Override
        public Model truth() {
            return Renaming.of(
                    new LabelledModel(simulated.truth(), actions(), sensors(), maskedValues),
                    actions(),
                    sensors(),
                    values());
        }

        @Override
        public boolean isFinite() {
            return simulated.isFinite();
        }

        @Override
        public void save(DataOutput out) throws IOException {
            simulated.save(out);
        }

        @Override
        public void restore(DataInput in) throws IOException {
            simulated.restore(in);
        }
    }
}
