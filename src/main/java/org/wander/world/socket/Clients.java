package org.wander.world.socket;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.wander.world.WorldException;

/** A number of connections to one server, opened at the first action. Each action reads them all. */
final class Clients {
    private final Server server;
    private final int count;
    private final List<Connection> connections = new CopyOnWriteArrayList<>();

    /** A server that did not greet the first time is not waited for again. */
    private boolean isGreeted = true;

    private volatile boolean isClosed;

    Clients(Server server, int count) {
        this.server = server;
        this.count = count;
    }

    List<String> send(int client, String line) {
        connectAll();
        connections.get(client).send(line);
        return readAll(client, connections.get(client).receive(server.silence()));
    }

    List<String> reconnect(int client) {
        connectAll();
        connections.get(client).close();
        connections.set(client, new Connection(server));
        return readAll(client, open(connections.get(client)));
    }

    private void connectAll() {
        while (connections.size() < count) {
            Connection connection = new Connection(server);
            connections.add(connection);
            String greeting = open(connection);
            isGreeted = connections.size() == 1 ? !greeting.equals(Connection.SILENCE) : isGreeted;
        }
    }

    private String open(Connection connection) {
        requireRunning();
        connection.open();
        return isGreeted ? connection.receive(server.silence()) : Connection.SILENCE;
    }

    private List<String> readAll(int actor, String answer) {
        List<String> readings = IntStream.range(0, count)
                .mapToObj(client ->
                        client == actor ? answer : connections.get(client).receive(server.quiet()))
                .toList();
        requireRunning();
        return readings;
    }

    /** Our own closing must not pass for the server's. */
    private void requireRunning() {
        if (isClosed) {
            throw new WorldException.NotRunning("The connection has been closed.");
        }
    }

    void close() {
        isClosed = true;
        connections.forEach(Connection::close);
    }
}
