package org.wander.scenario;

import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.wander.sim.Binary;

/** A scenario and the files that it names as plain text, for a checkpoint or another machine. */
public record PackedScenario(String yaml, Map<String, String> files, String folder) implements Serializable {
    public static PackedScenario of(Scenario scenario) {
        Settings options = scenario.options();
        return new PackedScenario(
                ScenarioWriter.write(scenario),
                new TreeMap<>(options.files()),
                options.folder().toString());
    }

    public Scenario unpack() {
        return ScenarioReader.read("the stored scenario", yaml, Path.of(folder), files);
    }

    /** The way from a folder of results to the scenario's, which {@link #relocated} needs. */
    public String folderSeenFrom(Path results) {
        Path start = results.toAbsolutePath().normalize();
        Path end = Path.of(folder);
        // On Windows, no relative path leads to another drive.
        return (start.getRoot().equals(end.getRoot()) ? start.relativize(end.normalize()) : end).toString();
    }

    /** External programs start in the scenario's folder. If that is gone, it may have moved along with the results. */
    public PackedScenario relocated(Path results, String seenFromResults) {
        if (Files.isDirectory(Path.of(folder))) {
            return this;
        }
        Path alongside = results.resolve(seenFromResults).toAbsolutePath().normalize();
        Path found = Files.isDirectory(alongside) ? alongside : Path.of("").toAbsolutePath();
        return new PackedScenario(yaml, files, found.toString());
    }

    public void write(DataOutput out) throws IOException {
        Binary.writeText(out, yaml);
        Binary.writeMap(out, files, Binary::writeText);
        Binary.writeText(out, folder);
    }

    public static PackedScenario read(DataInputStream in) throws IOException {
        return new PackedScenario(Binary.readText(in), Binary.readMap(in, Binary::readText), Binary.readText(in));
    }
}
