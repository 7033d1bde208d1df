package org.wander.world.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.wander.text.Words.quoted;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.wander.text.Words;
import org.wander.world.WorldException;

/**
 * Sends a program a line and waits for its answer. The asking thread itself blocks on the pipes, which is the cheapest
 * round trip there is. Nothing can interrupt it there, so a watchdog frees it by killing the program.
 */
final class Conversation {
    private static final long IDLE = 0;
    private static final long LONGEST_BEAT_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(1);
    private static final int FEWEST_BEATS = 4;

    /** It pauses after this many answers, and each time that their number has grown by as much. */
    private static final int PAUSE_SPACING = 4;

    private static final int ANSWER_TIMES_PER_PAUSE = 3;

    private final List<String> command;
    private final Path folder;
    private final Duration timeout;

    private @Nullable Link link;
    private long asked;
    private long nextPause = PAUSE_SPACING;

    /** The time spent waiting for answers, but for the first, which includes the start. */
    private long nanosWaited;

    /** The number of the question that awaits its answer, or {@link #IDLE}. */
    private volatile long pending = IDLE;

    private volatile boolean timedOut;
    private volatile boolean closed;

    private record Link(Program program, LineReader answers) {}

    Conversation(List<String> command, Path folder, Duration timeout) {
        this.command = List.copyOf(command);
        this.folder = folder;
        this.timeout = timeout;
    }

    String ask(String action) {
        Link open = link();
        Program program = open.program();
        pauseIfDue();
        pending = ++asked;
        long began = System.nanoTime();
        try {
            open.answers().expectSilence();
            program.send((action + "\n").getBytes(UTF_8));
            if (asked == 1) {
                awaitFirstWord(open);
            }
            return open.answers().readOnlyLine();
        } catch (LineReader.Breach breach) {
            throw failure(program, "The program " + breach.getMessage(), action);
        } catch (IOException _) {
            throw failure(program, whySilent(program), action);
        } finally {
            pending = IDLE;
            nanosWaited += asked > 1 ? System.nanoTime() - began : 0;
        }
    }

    /** After a greeting, a slow program is always one answer behind. Only a pause lets that answer arrive unasked. */
    private void pauseIfDue() {
        if (asked == nextPause) {
            nextPause *= PAUSE_SPACING;
            long end = System.nanoTime() + ANSWER_TIMES_PER_PAUSE * nanosWaited / (asked - 1);
            while (!closed && System.nanoTime() - end < 0) {
                LockSupport.parkNanos(POLL_NANOS);
            }
        }
    }

    private synchronized Link link() {
        if (closed) {
            throw new WorldException.NotRunning("The program has been stopped.");
        }
        if (link == null) {
            Program program = Program.start(command, folder);
            link = new Link(program, new LineReader(program.output()));
            Threads.startDaemon("watchdog", () -> watch(program));
        }
        return link;
    }

    /** Polls, since a launcher that exits at once may leave the pipe held open by a process that we never saw. */
    private static void awaitFirstWord(Link open) throws IOException {
        while (open.program().isAlive() && !open.answers().isReady()) {
            LockSupport.parkNanos(POLL_NANOS);
        }
        if (!open.answers().isReady()) {
            throw new IOException("The program ended without a word");
        }
        open.program().noteDescendants();
    }

    /** Counts its own beats and not the clock's time, so that a suspended run does not time out when it wakes. */
    private void watch(Program program) {
        long beat = Math.min(LONGEST_BEAT_NANOS, timeout.toNanos() / FEWEST_BEATS);
        long watched = IDLE;
        long waited = 0;
        while (!closed) {
            LockSupport.parkNanos(beat);
            long question = pending;
            waited = question != IDLE && question == watched ? waited + beat : 0;
            watched = question;
            if (waited >= timeout.toNanos() || (waited > 0 && !program.isAlive())) {
                timedOut = program.isAlive();
                program.kill();
                return;
            }
        }
    }

    private String whySilent(Program program) {
        if (closed) {
            return "The program was stopped.";
        }
        if (timedOut) {
            String seconds = Words.decimal(BigDecimal.valueOf(timeout.toMillis(), 3));
            return "The program did not answer within " + seconds + " s. It must read each action, end its answer "
                    + "with a newline and flush its output. If it is just slow, raise 'timeout-seconds'.";
        }
        return program.exitCode()
                .map(code -> "The program exited with code " + code + ".")
                .orElse("The program closed its input or output.");
    }

    private WorldException failure(Program program, String what, String action) {
        close();
        String errors = program.lastErrors();
        return new WorldException(what + " This was at action " + asked + ", " + quoted(action) + "."
                + (errors.isEmpty() ? "" : " Its error output ended with:\n" + errors));
    }

    void close() {
        Link open;
        synchronized (this) {
            closed = true;
            open = link;
        }
        if (open != null) {
            open.program().stop();
        }
    }
}
