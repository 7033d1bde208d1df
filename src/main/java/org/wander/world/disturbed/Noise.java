package org.wander.world.disturbed;

import org.apache.commons.rng.UniformRandomProvider;

/** Replaces each sensor's value, by chance, with any other of the world's values. */
public final class Noise extends Mishap {
    private final int sensorCount;

    public Noise(Disturbance next, double chance, UniformRandomProvider random) {
        super(next, chance, random, "Values that noise made wrong");
        sensorCount = next.world().sensors().size();
    }

    @Override
    public void act(int action, int[] reading) {
        next.act(action, reading);
        int others = world().values().size() - 1;
        for (int sensor = 0; sensor < sensorCount; sensor++) {
            if (others > 0 && strikes()) {
                int other = dice.roll(others);
                reading[sensor] = other < reading[sensor] ? other : other + 1;
            }
        }
    }
}
