package org.wander.world.process;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.wander.text.Words.quoted;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.wander.world.WorldException;

/** A running program, from its start to the end of everything that it started. */
final class Program {
    /** How long the program has to exit by itself, and how long its owner has to stop it when Wander exits. */
    private static final long GRACE_MILLIS = 500;

    private static final long SIGNAL_MILLIS = 250;
    private static final long POLL_MILLIS = 2;

    private final Process process;
    private final Family family;
    private final ErrorTail errors = new ErrorTail();
    private final Thread errorReader;
    private final Thread exitHook = new Thread(this::stopAtExit, "wander-program-exit");
    private volatile boolean stopped;

    private Program(Process process) {
        this.process = process;
        this.family = new Family(process.toHandle());
        this.errorReader = Threads.startDaemon("errors", this::readErrors);
    }

    static Program start(List<String> command, Path folder) {
        File directory = folder.toAbsolutePath().toFile();
        String name = command.getFirst();
        List<String> resolved = new ArrayList<>(command);
        File asTyped = new File(name);
        if (asTyped.getParent() != null && !asTyped.isAbsolute()) {
            // Windows would look for it from Wander's own folder.
            resolved.set(0, new File(directory, name).getPath());
        }
        try {
            ProcessBuilder builder = new ProcessBuilder(resolved).directory(directory);
            restoreLocale(builder.environment());
            Program program = new Program(builder.start());
            program.stopWhenWanderExits();
            return program;
        } catch (IOException e) {
            String reason = Objects.requireNonNullElse(e.getCause(), e).getMessage();
            throw new WorldException.NotRunning(
                    "The program " + quoted(name) + " cannot be started in " + directory + " (" + reason + ")."
                            + startingHint(command, directory),
                    e);
        }
    }

    /** The launcher may set LC_ALL for Java's sake. It then says what the user had, which is what the program gets. */
    private static void restoreLocale(Map<String, String> environment) {
        String original = System.getProperty("wander.lc-all");
        if (original != null) {
            environment.compute("LC_ALL", (name, set) -> original.isEmpty() ? null : original);
        }
    }

    private static String startingHint(List<String> command, File directory) {
        String name = command.getFirst();
        File local = new File(name).isAbsolute() ? new File(name) : new File(directory, name);
        if (!local.isFile()) {
            return name.contains(" ")
                    ? " No shell reads 'command', so list each word apart, as in [python3, device.py]."
                    : "";
        }
        if (!local.canExecute()) {
            return " Make the file executable, or put its interpreter first, as in [python3, device.py].";
        }
        return new File(name).getParent() == null ? " For the file in that folder, write ./" + name + "." : "";
    }

    private void stopWhenWanderExits() {
        try {
            Runtime.getRuntime().addShutdownHook(exitHook);
        } catch (IllegalStateException _) {
            kill();
        }
    }

    private void stopAtExit() {
        // The run is probably finishing its tick and saving. It must not see its world fail under it.
        await(() -> stopped, GRACE_MILLIS);
        stop();
    }

    private void readErrors() {
        try (InputStream in = process.getErrorStream()) {
            in.transferTo(errors);
        } catch (IOException _) {
            // The program has ended.
        }
    }

    InputStream output() {
        return process.getInputStream();
    }

    void send(byte[] line) throws IOException {
        process.getOutputStream().write(line);
        process.getOutputStream().flush();
    }

    boolean isAlive() {
        return process.isAlive();
    }

    void noteDescendants() {
        family.noteDescendants();
    }

    /** The exit code, if the program has exited or is just about to. */
    Optional<Integer> exitCode() {
        return await(() -> !isAlive(), GRACE_MILLIS) ? Optional.of(process.exitValue()) : Optional.empty();
    }

    /** The end of the error output of a program that has been stopped. */
    String lastErrors() {
        await(() -> !errorReader.isAlive(), SIGNAL_MILLIS);
        return errors.lastLines();
    }

    /** Closes the program's input, then asks whatever is left to end, and then kills it. */
    synchronized void stop() {
        if (stopped) {
            return;
        }
        family.noteDescendants();
        // Closing waits for any write that is stuck in a full pipe.
        Threads.startDaemon("input", this::closeInput);
        await(() -> !isAlive(), GRACE_MILLIS);
        List<ProcessHandle> left = family.members();
        if (!left.isEmpty()) {
            left.forEach(ProcessHandle::destroy);
            await(() -> left.stream().noneMatch(ProcessHandle::isAlive), SIGNAL_MILLIS);
            kill();
            await(() -> !isAlive(), SIGNAL_MILLIS);
        }
        stopped = true;
        try {
            Runtime.getRuntime().removeShutdownHook(exitHook);
        } catch (IllegalStateException _) {
            // Wander is exiting, and the hook will find nothing to do.
        }
    }

    void kill() {
        family.members().forEach(ProcessHandle::destroyForcibly);
    }

    private void closeInput() {
        try {
            process.getOutputStream().close();
        } catch (IOException _) {
            // The program has closed its end already.
        }
    }

    /** Whether the condition came true in time. An interrupt does not cut the wait short. */
    private static boolean await(BooleanSupplier condition, long millis) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > MILLISECONDS.toNanos(millis)) {
                return false;
            }
            LockSupport.parkNanos(MILLISECONDS.toNanos(POLL_MILLIS));
        }
        return true;
    }
}
