package org.wander.scenario;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.wander.model.InputException;
import org.wander.text.Words;
import org.wander.world.Patterns;
import org.wander.world.socket.Server;
import org.wander.world.socket.SocketWorld;

/** The world type that stands for any server that answers lines over TCP. */
public final class SocketWorlds implements Plugin {
    private static final Setting<String> ADDRESS = Setting.text("address", "The server, as HOST:PORT");
    private static final Setting<Map<String, String>> ACTIONS =
            Setting.named("actions", "The line that each action sends");
    private static final Setting<List<String>> CONNECTIONS = Setting.list(
                    "connections", "A name for each connection, if there are several")
            .optional();
    private static final Setting<String> LAST_LINE = Setting.text(
                    "last-line", "A regular expression for the line that ends an answer")
            .optional();
    private static final Setting<String> LINE_END = Setting.choice(
                    "line-end", "What ends each line that is sent", List.of("crlf", "lf", "cr"))
            .orElse("crlf");
    private static final Setting<Double> SILENCE = Setting.number(
                    "silence-seconds", "How long to wait for an answer to begin", 0.001, 3600)
            .orElse("1");
    private static final Setting<Double> QUIET = Setting.number(
                    "quiet-seconds", "The pause that ends an answer", 0.001, 3600)
            .orElse("0.05");

    private static final Pattern HOST_AND_PORT = Pattern.compile("(\\[[^\\]]+]|[^:/\\s]+):(\\d{1,5})");
    private static final int MAX_PORT = 65_535;

    @Override
    public List<WorldType> worlds() {
        return List.of(new WorldType(
                "socket",
                "A server that answers lines over TCP",
                List.of(ADDRESS, ACTIONS, CONNECTIONS, LAST_LINE, LINE_END, SILENCE, QUIET),
                (settings, random) -> SocketWorld.of(
                        server(settings),
                        settings.get(ACTIONS),
                        settings.find(CONNECTIONS).orElse(List.of()))));
    }

    private static Server server(Settings settings) {
        Matcher address = HOST_AND_PORT.matcher(settings.get(ADDRESS).strip());
        if (!address.matches() || Integer.parseInt(address.group(2)) > MAX_PORT) {
            throw new InputException("'address' must be a host and a port, such as 127.0.0.1:6379, not "
                    + Words.quoted(settings.get(ADDRESS)));
        }
        return new Server(
                address.group(1),
                Integer.parseInt(address.group(2)),
                settings.get(LINE_END).replace("cr", "\r").replace("lf", "\n"),
                settings.find(LAST_LINE).map(pattern -> Patterns.compile("the last-line", pattern)),
                duration(settings.get(SILENCE)),
                duration(settings.get(QUIET)));
    }

    private static Duration duration(double seconds) {
        return Duration.ofMillis(Math.round(seconds * 1000));
    }
}
