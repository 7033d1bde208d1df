package org.wander.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs the command line for tests, in this JVM or in one of its own. */
public final class Cli {
    public record Outcome(int exit, String out, String err) {}

    private Cli() {}

    public static Outcome wander(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] texts = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
        int exit = Main.execute(new PrintWriter(out), new PrintWriter(err), texts);
        return new Outcome(exit, out.toString(), err.toString());
    }

    /** Starts a process that writes both its streams to the log. */
    public static Process start(Path log, Object... arguments) throws IOException {
        return process(arguments).redirectOutput(log.toFile()).start();
    }

    /** A process, yet to be started, in which Java on Linux finds no fonts. Its two streams are one. */
    public static ProcessBuilder withoutFonts(Path home, Object... arguments) throws IOException {
        Path noFonts = Files.writeString(home.resolve("fonts.conf"), "<fontconfig></fontconfig>");
        ProcessBuilder wander = process(arguments);
        wander.command().add(1, "-Duser.home=" + home);
        wander.environment().put("FONTCONFIG_FILE", noFonts.toString());
        return wander;
    }

    /** A process, yet to be started, whose two streams are one. */
    public static ProcessBuilder process(Object... arguments) {
        List<String> command = new ArrayList<>(javaCommand(Main.class));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        return new ProcessBuilder(command).redirectErrorStream(true);
    }

    /** Runs a command in a folder to its end. The outcome's {@code out} holds both its streams. */
    public static Outcome finish(List<String> command, Path folder) throws IOException, InterruptedException {
        Path log = folder.resolve("log");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("it ends").isTrue();
            return new Outcome(process.exitValue(), Files.readString(log), "");
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }

    /** The command that runs a class from the tests' class path. */
    public static List<String> javaCommand(Class<?> main) {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName());
    }
}
