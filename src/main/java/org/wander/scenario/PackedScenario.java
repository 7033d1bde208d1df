package org.wander.scenario;

import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.io.Serializable;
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

    public void write(DataOutput out) throws IOException {
        Binary.writeText(out, yaml);
        Binary.writeMap(out, files, Binary::writeText);
        Binary.writeText(out, folder);
    }

    public static PackedScenario read(DataInputStream in) throws IOException {
        return new PackedScenario(Binary.readText(in), Binary.readMap(in, Binary::readText), Binary.readText(in));
    }
}
