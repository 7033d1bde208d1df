package org.wander.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Looks at run folders for tests. */
public final class Folders {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private Folders() {}

    /** The curve, the models and the summary, without the summary's times and command. */
    public static Map<String, String> results(Path folder) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(f -> f.toString().matches(".*\\.(csv|json|dot)"))
                    .toList()) {
                String text = Files.readString(file).replaceAll("\"(seconds|command)\" ?: .*", "");
                texts.put(folder.relativize(file).toString(), text);
            }
        }
        return texts;
    }

    public static void await(Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.call()) {
            if (System.nanoTime() > deadline) {
                throw new AssertionError("waited in vain for " + PATIENCE);
            }
            Thread.sleep(10);
        }
    }
}
