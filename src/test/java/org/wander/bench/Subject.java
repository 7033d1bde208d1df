package org.wander.bench;

import java.nio.file.Path;
import org.wander.scenario.Assembly;
import org.wander.scenario.Scenario;
import org.wander.sim.Simulation;

/** A world to measure, under the name that tables give it. */
record Subject(String name, Scenario scenario) {
    /** A built-in world, with settings as alternating keys and values. */
    static Subject of(String name, String type, String... settings) {
        return new Subject(name, Scenario.of(type)).with(settings);
    }

    static Subject sized(String type, int size) {
        return of(type + "-" + size, type, "size", String.valueOf(size));
    }

    static Subject file(Path file) {
        return of(file.getFileName().toString().replaceFirst("\\.[^.]*$", ""), "file", "path", file.toString());
    }

    Subject with(String... settings) {
        Scenario changed = scenario;
        for (int i = 0; i < settings.length; i += 2) {
            changed = changed.with(settings[i], settings[i + 1]);
        }
        return new Subject(name, changed);
    }

    Simulation simulation(long seed) {
        return Assembly.simulation(scenario.with(Scenario.SEED, String.valueOf(seed)));
    }

    /** Runs the real simulation once for each of so many seeds. */
    Trials run(long firstSeed, int seeds) {
        return Trials.of(
                name, this::simulation, scenario.maxSeconds().orElse(Double.POSITIVE_INFINITY), firstSeed, seeds);
    }
}
