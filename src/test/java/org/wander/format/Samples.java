package org.wander.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.StringJoiner;
import org.wander.model.LabelledModel;
import org.wander.model.Model;
import org.wander.model.Simulator;

/** The sample machine files, and a way to try a model by names. */
public final class Samples {
    private Samples() {}

    public static String text(String name) {
        try (InputStream in = Samples.class.getResourceAsStream("dialects/" + name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static LabelledModel parse(String name, String text) {
        return MachineFiles.read(name, text).model();
    }

    static MachineFile read(String name) {
        return MachineFiles.read(name, text(name));
    }

    /** The readings of the actions, which spaces divide. */
    static String readings(LabelledModel model, String actions) {
        Simulator simulator = model.model().simulator();
        int[] reading = new int[model.sensors().size()];
        StringJoiner readings = new StringJoiner(" ");
        for (String action : actions.split(" ", -1)) {
            simulator.step(model.actions().indexOf(action), reading);
            readings.add(Arrays.stream(reading)
                    .mapToObj(value ->
                            value == Model.UNKNOWN ? "?" : model.values().get(value))
                    .collect(joining(",")));
        }
        return readings.toString();
    }
}
