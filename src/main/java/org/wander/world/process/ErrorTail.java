package org.wander.world.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.util.List;
import java.util.stream.Collectors;
import org.wander.text.Words;

/** Keeps the end of what a program writes to standard error, however much that is. */
final class ErrorTail extends OutputStream {
    private static final int KEPT_BYTES = 2000;
    private static final int SHOWN_LINES = 10;

    private final byte[] kept = new byte[KEPT_BYTES];
    private int size;

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        int fresh = Math.min(length, KEPT_BYTES);
        int old = Math.min(size, KEPT_BYTES - fresh);
        System.arraycopy(kept, size - old, kept, 0, old);
        System.arraycopy(bytes, offset + length - fresh, kept, old, fresh);
        size = old + fresh;
    }

    /** The last lines, indented, and without the control characters that would act on a terminal. */
    synchronized String lastLines() {
        List<String> lines = new String(kept, 0, size, UTF_8)
                .lines()
                .filter(line -> !line.isBlank())
                .toList();
        return lines.stream()
                .skip(Math.max(0, lines.size() - SHOWN_LINES))
                .map(line -> "    " + Words.oneLine(line))
                .collect(Collectors.joining("\n"));
    }
}
