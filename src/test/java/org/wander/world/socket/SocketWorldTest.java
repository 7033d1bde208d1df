package org.wander.world.socket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wander.cli.Cli;
import org.wander.scenario.Assembly;
import org.wander.scenario.Scenario;
import org.wander.world.World;
import org.wander.world.WorldException;

class SocketWorldTest {
    private ServerSocket listener;
    private Thread server;

    @BeforeEach
    void startServer() throws IOException {
        listener = new ServerSocket(0, 5, InetAddress.getLoopbackAddress());
        server = new Thread(() -> {
            while (!listener.isClosed()) {
                try (Socket client = listener.accept()) {
                    serve(client);
                } catch (IOException | InterruptedException _) {
                    // The client or the test has gone.
                }
            }
        });
        server.start();
    }

    @AfterEach
    void stopServer() throws IOException {
        listener.close();
    }

    private static void serve(Socket client) throws IOException, InterruptedException {
        BufferedReader in = new BufferedReader(new InputStreamReader(client.getInputStream(), UTF_8));
        PrintStream out = new PrintStream(client.getOutputStream(), true, UTF_8);
        out.print("welcome.\r\n");
        for (String line = in.readLine(); line != null && !line.equals("bye"); line = in.readLine()) {
            if (line.equals("list")) {
                out.print("one\r\ntw");
                Thread.sleep(20);
                out.print("o\nend.\n");
            }
            while (line.equals("flood") && !out.checkError()) {
                out.println("x".repeat(10_000));
            }
        }
        out.println("farewell.");
    }

    private World world(String setting, String value) {
        Scenario scenario = Scenario.of("socket")
                .with("address", "127.0.0.1:" + listener.getLocalPort())
                .with("actions", "{list: list, hush: 'say: nothing', bye: bye, flood: flood}")
                .with("silence-seconds", "0.5")
                .with(setting, value);
        return Assembly.world(scenario, scenario.robots().getFirst(), "robot");
    }

    static List<String> act(World world, String action) {
        int[] reading = new int[world.sensors().size()];
        world.act(world.actions().indexOf(action), reading);
        return Arrays.stream(reading).mapToObj(world.values()::get).toList();
    }

    @ParameterizedTest
    @CsvSource({"last-line, .*\\.", "quiet-seconds, 0.3"})
    void greetingsLongAnswersSilenceAndClosingAreAllReadings(String setting, String value) {
        try (World world = world(setting, value)) {
            assertThat(List.of("list", "hush", "bye", "list", "list", "reconnect", "list"))
                    .flatMap(action -> act(world, action))
                    .containsExactly(
                            "one | two | end.",
                            "(silence)",
                            "farewell.",
                            "(closed)",
                            "(closed)",
                            "welcome.",
                            "one | two | end.");
        }
    }

    @Test
    void anAnswerWithNoEndAndAMissingServerFailTheWorld() throws IOException, InterruptedException {
        try (World flooded = world("quiet-seconds", "0.3")) {
            assertThatThrownBy(() -> act(flooded, "flood")).hasMessageContaining("does not stop answering");
        }
        listener.close();
        // The port stays open until the thread has left its wait.
        server.join();
        try (World late = world("line-end", "lf")) {
            assertThatThrownBy(() -> act(late, "list"))
                    .isInstanceOf(WorldException.class)
                    .hasMessageContaining("Cannot connect to 127.0.0.1:");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "127.0.0.1 | a | must be a host and a port",
                "127.0.0.1:70000 | a | must be a host and a port",
                "127.0.0.1:1 | {a: x, a: y} | different names",
                "127.0.0.1:1 | reconnect | adds the action 'reconnect' itself"
            })
    void badSettingsAreRefusedBeforeAnyConnection(String address, String actions, String message) {
        assertThat(Cli.wander("check-world", "--world", "socket", "--address", address, "--actions", actions)
                        .err())
                .contains(message);
    }
}
