package org.wander.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Locale;
import org.wander.run.Cadence;
import org.wander.text.Words;

/** Progress and messages on stderr: a bar on a terminal, and otherwise a log line now and then. */
final class Progress implements AutoCloseable {
    private static final int LINE_WIDTH = 79;
    private static final int BAR_WIDTH = 20;
    private static final double REDRAW_SECONDS = 0.1;
    private static final double FIRST_LINE_SECONDS = 10;
    private static final double LONGEST_GAP_SECONDS = 600;

    /** Java cannot tell whether stderr is a terminal, so the launcher says. */
    private final boolean onTerminal = Boolean.getBoolean("wander.terminal");

    private final Cadence updates =
            onTerminal ? Cadence.every(REDRAW_SECONDS) : Cadence.slowing(FIRST_LINE_SECONDS, LONGEST_GAP_SECONDS);
    private final PrintWriter err;
    private int barLength;

    Progress(PrintWriter err) {
        this.err = err;
    }

    /** Shows the share of the work that is done, from 0 to 1, and a few words. Call it as often as you like. */
    synchronized void update(double share, String status) throws IOException {
        updates.whenDue(() -> {
            if (onTerminal) {
                drawBar((int) (share * BAR_WIDTH), status);
            } else {
                say(String.format(Locale.ROOT, "%tF %<tT %s", LocalDateTime.now(ZoneId.systemDefault()), status));
            }
        });
    }

    synchronized void say(String message) {
        close();
        message.lines().map(Words::oneLine).forEach(err::println);
    }

    /** Clears the bar away. */
    @Override
    public synchronized void close() {
        if (barLength > 0) {
            err.print("\r" + " ".repeat(barLength) + "\r");
            err.flush();
            barLength = 0;
        }
    }

    private void drawBar(int filled, String status) {
        String line = "[" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + status;
        // No longer than it takes to cover the last one, since a line that wraps cannot be drawn over.
        barLength = Math.min(LINE_WIDTH, Math.max(barLength, line.length()));
        err.print("\r" + (line + " ".repeat(barLength)).substring(0, barLength));
        err.flush();
    }
}
