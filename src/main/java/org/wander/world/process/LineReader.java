package org.wander.world.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.wander.text.Words.quoted;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.util.Arrays;
import org.wander.text.Words;

/** Reads a program's answers, and holds it to exactly one line of bounded length for each. */
final class LineReader {
    static final int MAX_LINE_BYTES = 1_000_000;

    private static final int FIRST_BUFFER_BYTES = 8192;
    private static final String ONE_LINE_RULE =
            ". It must print one line for each action and no greeting or prompt; other output belongs on standard error.";

    private final InputStream in;
    private final CharsetDecoder decoder = UTF_8.newDecoder();
    private byte[] buffer = new byte[FIRST_BUFFER_BYTES];

    /** The program broke the protocol. The message continues "The program ...". */
    static final class Breach extends IOException {
        private static final long serialVersionUID = 1L;

        Breach(String message) {
            super(message);
        }
    }

    LineReader(InputStream in) {
        this.in = in;
    }

    boolean isReady() throws IOException {
        return in.available() > 0;
    }

    /** Refuses output that no action asked for, which would put every later answer out of step. */
    void expectSilence() throws IOException {
        if (isReady()) {
            throw new Breach("printed " + start(in.read(buffer)) + " unasked" + ONE_LINE_RULE);
        }
    }

    /** The next line without its end, which must be the end of all that has arrived. */
    String readOnlyLine() throws IOException {
        int filled = 0;
        int end = 0;
        while (end == filled) {
            filled += readMore(filled);
            while (end < filled && buffer[end] != '\n') {
                end++;
            }
        }
        if (end + 1 < filled) {
            throw new Breach("printed more than one line, " + start(filled) + ONE_LINE_RULE);
        }
        int length = end > 0 && buffer[end - 1] == '\r' ? end - 1 : end;
        try {
            return decoder.decode(ByteBuffer.wrap(buffer, 0, length)).toString();
        } catch (CharacterCodingException _) {
            throw new Breach("answered " + start(length) + ", which is not UTF-8.");
        }
    }

    private int readMore(int filled) throws IOException {
        if (filled == MAX_LINE_BYTES) {
            throw new Breach("printed " + Words.count(MAX_LINE_BYTES, "byte") + " with no newline, starting "
                    + start(filled) + ".");
        }
        if (filled == buffer.length) {
            buffer = Arrays.copyOf(buffer, Math.min(2 * filled, MAX_LINE_BYTES));
        }
        int count = in.read(buffer, filled, buffer.length - filled);
        if (count < 0) {
            throw new EOFException();
        }
        return count;
    }

    private String start(int length) {
        return quoted(new String(buffer, 0, length, UTF_8));
    }
}
