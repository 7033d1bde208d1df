package org.wander.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** Runs the real {@code wander} launcher in a scratch folder, which closing removes. */
final class Launcher implements AutoCloseable {
    /** Some scenarios show a robot that cannot converge. */
    private static final int FELL_SHORT = 3;

    private static final int DIFFERENT = 1;

    private static final double NANOS_PER_SECOND = 1e9;

    private final Path scratch = Files.createTempDirectory("wander-benchmark");

    record Timed(double seconds, String out) {}

    Launcher() throws IOException, InterruptedException {
        // This builds the jar, if it is stale, before anything is timed.
        run("", "--version");
    }

    Path file(String name) {
        return scratch.resolve(name);
    }

    /** The words of {@code line} are the arguments; one that starts with {@code @} is a path in the project. */
    Timed run(String jvmOptions, String line) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        for (String word : ("@wander " + line).split(" ", -1)) {
            command.add(
                    word.startsWith("@")
                            ? Benchmarks.ROOT
                                    .resolve(word.substring(1))
                                    .toAbsolutePath()
                                    .toString()
                            : word);
        }
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(scratch.toFile())
                .redirectError(file("stderr").toFile());
        builder.environment().put("WANDER_OPTS", jvmOptions);
        long began = System.nanoTime();
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0 && process.exitValue() != (line.startsWith("diff") ? DIFFERENT : FELL_SHORT)) {
            throw new IOException("wander " + line + " exited " + process.exitValue() + ": "
                    + Files.readString(file("stderr")) + out);
        }
        return new Timed((double) (System.nanoTime() - began) / NANOS_PER_SECOND, out);
    }

    @Override
    public void close() throws IOException {
        PathUtils.deleteDirectory(scratch);
    }
}
