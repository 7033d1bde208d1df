package org.wander.world;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/** Drives worlds by name, for tests. */
public final class Walks {
    private Walks() {}

    public static UniformRandomProvider random(long seed) {
        return RandomSource.SPLIT_MIX_64.create(seed);
    }

    /** The values read, with spaces between them. */
    public static String act(World world, String action) {
        int[] reading = new int[world.sensors().size()];
        world.act(world.actions().indexOf(action), reading);
        return String.join(
                " ", Arrays.stream(reading).mapToObj(world.values()::get).toList());
    }

    public static List<String> actions(World world, int count, long seed) {
        return random(seed)
                .ints(count, 0, world.actions().size())
                .mapToObj(world.actions()::get)
                .toList();
    }

    public static List<String> walk(World world, int count, long seed) {
        List<String> readings = new ArrayList<>();
        actions(world, count, seed).forEach(action -> readings.add(act(world, action)));
        return readings;
    }

    public static byte[] saved(SimulatedWorld world) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        world.save(new DataOutputStream(bytes));
        return bytes.toByteArray();
    }

    public static <W extends SimulatedWorld> W restored(W fresh, SimulatedWorld from) throws IOException {
        fresh.restore(new DataInputStream(new ByteArrayInputStream(saved(from))));
        return fresh;
    }
}
