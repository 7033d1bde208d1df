package org.wander.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.wander.store.ModelFiles;

/** Goes through the quick commands in a scratch folder, so that the launcher can save the classes that they load. */
final class DryRun {
    private static final String ROBOT = "prince";
    private static final String SCENARIO =
            "robots: [{name: " + ROBOT + ", world: little-prince}, {world: {type: random-mealy, size: 8}}]\n";

    private DryRun() {}

    public static void main(String[] arguments) throws IOException {
        System.setProperty("java.awt.headless", "true");
        Path folder = Path.of(arguments[0]);
        Path scenario = Files.writeString(folder.resolve("scenario.yaml"), SCENARIO);
        Path results = folder.resolve("results");
        String model = results.resolve(ROBOT).resolve(ModelFiles.JSON).toString();
        quietly("--help");
        quietly("list");
        quietly("run", scenario.toString(), "--out", results.toString());
        quietly("predict", model, "forward");
        quietly("diff", model, model);
    }

    private static void quietly(String... arguments) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Main.execute(nowhere, nowhere, arguments);
    }
}
