package org.wander.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.steps.Trial;
import org.wander.model.CommonGround;
import org.wander.model.Comparison;
import org.wander.model.LabelledModel;
import org.wander.world.SimulatedWorld;
import org.wander.world.World;

/** Logs of random moves. */
public final class Recordings {
    private Recordings() {}

    /** Moves the world on. */
    public static Path of(World world, int ticks, long seed, Path file) throws IOException {
        UniformRandomProvider random = Trial.random(seed);
        int[] reading = new int[world.sensors().size()];
        try (CSVPrinter csv = CSVFormat.DEFAULT.print(file, UTF_8)) {
            csv.printRecord(Stream.concat(Stream.of("action"), world.sensors().stream()));
            for (int tick = 0; tick < ticks; tick++) {
                int action = random.nextInt(world.actions().size());
                world.act(action, reading);
                csv.printRecord(Stream.concat(
                        Stream.of(world.actions().get(action)),
                        IntStream.of(reading).mapToObj(world.values()::get)));
            }
        }
        return file;
    }

    public static boolean isExact(LabelledModel model, SimulatedWorld world) {
        CommonGround both = CommonGround.of(model, world.labelledTruth());
        return model.actions().size() == world.actions().size()
                && Comparison.agree(both.first().model(), both.second().model());
    }
}
