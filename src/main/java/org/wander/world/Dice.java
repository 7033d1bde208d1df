package org.wander.world;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.commons.rng.RestorableUniformRandomProvider;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.RandomProviderDefaultState;
import org.apache.commons.rng.simple.RandomSource;

/** The chance in a running world, which is saved and restored with it. */
public final class Dice {
    private final RestorableUniformRandomProvider generator;

    public Dice(UniformRandomProvider seeder) {
        generator = RandomSource.SPLIT_MIX_64.create(seeder.nextLong());
    }

    public boolean happens(double chance) {
        return generator.nextDouble() < chance;
    }

    /** A number from 0 to {@code sides - 1}. */
    public int roll(int sides) {
        return generator.nextInt(sides);
    }

    public void save(DataOutput out) throws IOException {
        out.write(state());
    }

    public void restore(DataInput in) throws IOException {
        byte[] state = state();
        in.readFully(state);
        generator.restoreState(new RandomProviderDefaultState(state));
    }

    private byte[] state() {
        return ((RandomProviderDefaultState) generator.saveState()).getState();
    }
}
