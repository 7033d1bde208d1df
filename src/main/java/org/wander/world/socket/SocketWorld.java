package org.wander.world.socket;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.wander.model.InputException;
import org.wander.world.TextWorld;

/** A server that answers lines over TCP. Each connection has the same actions, and is one sensor. */
public final class SocketWorld extends TextWorld {
    private static final String RECONNECT = "reconnect";

    private final Clients clients;

    private SocketWorld(
            Clients clients, List<String> actions, List<Supplier<List<String>>> effects, List<String> sensors) {
        super(actions, sensors, action -> effects.get(actions.indexOf(action)).get());
        this.clients = clients;
    }

    /**
     * It connects at the first action.
     *
     * @param lines the line that each action sends, by its name
     * @param connections their names, or none for a single one
     */
    public static SocketWorld of(Server server, Map<String, String> lines, List<String> connections) {
        if (lines.containsKey(RECONNECT)) {
            throw new InputException("a socket world adds the action 'reconnect' itself; give yours another name");
        }
        List<String> sensors = connections.isEmpty() ? List.of(DEFAULT_SENSOR) : connections;
        Clients clients = new Clients(server, sensors.size());
        List<String> actions = new ArrayList<>();
        List<Supplier<List<String>>> effects = new ArrayList<>();
        for (int i = 0; i < sensors.size(); i++) {
            int client = i;
            String prefix = connections.isEmpty() ? "" : connections.get(client) + ".";
            lines.forEach((name, line) -> {
                actions.add(prefix + name);
                effects.add(() -> clients.send(client, line.replaceAll("\r?\n", server.lineEnd())));
            });
            actions.add(prefix + RECONNECT);
            effects.add(() -> clients.reconnect(client));
        }
        return new SocketWorld(clients, actions, effects, sensors);
    }

    @Override
    public void close() {
        clients.close();
    }
}
