package org.wander.world.socket;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.wander.text.Words;
import org.wander.world.WorldException;

/** One TCP connection, from its opening to its end. Whatever happens on it is a reading. */
final class Connection {
    static final String SILENCE = "(silence)";
    static final String CLOSED = "(closed)";

    private static final int CONNECT_MILLIS = 10_000;
    private static final int MAX_ANSWER_BYTES = 1_000_000;
    private static final int MAX_PIECES = 10_000;

    private final Server server;
    private final Socket socket = new Socket(Proxy.NO_PROXY);
    private final byte[] buffer = new byte[8192];

    Connection(Server server) {
        this.server = server;
    }

    void open() {
        try {
            socket.setTcpNoDelay(true);
            socket.connect(new InetSocketAddress(server.host(), server.port()), CONNECT_MILLIS);
        } catch (IOException e) {
            close();
            throw new WorldException.NotRunning(
                    "Cannot connect to " + server.address() + " (" + e.getMessage() + "). Is the server running there?",
                    e);
        }
    }

    void send(String line) {
        try {
            socket.getOutputStream().write((line + server.lineEnd()).getBytes(UTF_8));
        } catch (IOException _) {
            close();
        }
    }

    /**
     * The lines of the answer that begins within the time. A closing that follows them shows only at the next call, since
     * it may or may not have arrived yet.
     */
    String receive(Duration toBegin) {
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        Duration toGoOn = server.lastLine().isPresent() ? server.silence() : server.quiet();
        for (int pieces = 0; readMore(answer, pieces == 0 ? toBegin : toGoOn) && !isComplete(answer); pieces++) {
            if (answer.size() > MAX_ANSWER_BYTES || pieces > MAX_PIECES) {
                close();
                throw new WorldException("The server at " + server.address()
                        + " does not stop answering; it began with " + Words.quoted(answer.toString(UTF_8)) + ".");
            }
        }
        if (answer.size() == 0) {
            return socket.isClosed() ? CLOSED : SILENCE;
        }
        return String.join(" | ", answer.toString(UTF_8).lines().toList());
    }

    private boolean readMore(ByteArrayOutputStream answer, Duration patience) {
        try {
            socket.setSoTimeout(Math.toIntExact(patience.toMillis()));
            int count = socket.getInputStream().read(buffer);
            if (count > 0) {
                answer.write(buffer, 0, count);
                return true;
            }
            close();
        } catch (SocketTimeoutException _) {
            // The answer is over, or there is none.
        } catch (IOException _) {
            close();
        }
        return false;
    }

    private boolean isComplete(ByteArrayOutputStream answer) {
        return server.lastLine()
                .filter(pattern -> {
                    String text = answer.toString(UTF_8);
                    List<String> lines = text.lines().toList();
                    return text.endsWith("\n")
                            && pattern.matcher(lines.getLast()).matches();
                })
                .isPresent();
    }

    /** Any thread may call it, also while an answer is awaited. */
    void close() {
        IOUtils.closeQuietly(socket);
    }
}
