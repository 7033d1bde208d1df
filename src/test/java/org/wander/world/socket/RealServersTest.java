package org.wander.world.socket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wander.cli.Cli;
import org.wander.scenario.Assembly;
import org.wander.scenario.Scenario;
import org.wander.scenario.ScenarioReader;
import org.wander.world.World;

/** The shipped scenarios against real servers, which these tests start on loopback. They are skipped if none is installed. */
class RealServersTest {
    @TempDir
    Path folder;

    private int port;
    private Process server;

    @BeforeEach
    void choosePort() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
    }

    @AfterEach
    void stopServer() throws InterruptedException {
        if (server != null) {
            server.destroyForcibly().waitFor();
        }
    }

    private void start(String... command) throws InterruptedException {
        try {
            server = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException _) {
            abort(command[0] + " is not installed");
        }
        while (server.isAlive() && !isListening()) {
            Thread.sleep(50);
        }
    }

    private boolean isListening() {
        try (Socket probe = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return probe.isConnected();
        } catch (IOException _) {
            return false;
        }
    }

    private void startRedis(String... more) throws InterruptedException {
        start(Stream.concat(
                        Stream.of("redis-server", "--port", "" + port, "--bind", "127.0.0.1", "--save", ""),
                        Stream.of(more))
                .toArray(String[]::new));
    }

    private Cli.Outcome wander(Object... arguments) {
        return Cli.wander(Stream.concat(Stream.of(arguments), Stream.of("--address", "127.0.0.1:" + port))
                .toArray());
    }

    private static List<String> predict(Path model, String actions) {
        return Cli.wander(Stream.concat(Stream.of("predict", model), Stream.of(actions.split(" ")))
                        .toArray())
                .out()
                .lines()
                .toList();
    }

    @Test
    void redisIsLearnedAndABuildWithoutWatchFailsItsCheck() throws Exception {
        Path model = folder.resolve("baseline/redis/model.json");
        startRedis();

        assertThat(wander("run", "scenarios/redis.yaml", "--out", folder.resolve("baseline"))
                        .exit())
                .isZero();

        assertThat(predict(model, "reconnect begin write commit")).containsExactly("(silence)", "+OK", "+QUEUED", "*");
        assertThat(predict(model, "reconnect watch write begin commit")).endsWith("*-1");
        assertThat(predict(model, "reconnect begin nonsense commit").get(3)).startsWith("-EXECABORT");
        assertThat(wander("verify", model, "scenarios/redis.yaml").exit()).isZero();

        stopServer();
        startRedis("--rename-command", "WATCH", "");
        Cli.Outcome check = wander("verify", model, "scenarios/redis.yaml", "--junit", folder.resolve("redis.xml"));

        assertThat(check.exit()).isEqualTo(1);
        assertThat(check.out()).contains("reconnect watch\n");
        assertThat(folder.resolve("redis.xml")).content().contains("<failure");
    }

    @Test
    void anSmtpServerIsLearnedAcrossAResume() throws Exception {
        Path out = folder.resolve("out");
        start("aiosmtpd", "-n", "-l", "127.0.0.1:" + port);

        assertThat(wander("run", "scenarios/smtp.yaml", "--max-ticks", 40, "--out", out)
                        .exit())
                .isEqualTo(3);
        assertThat(Cli.wander("resume", out, "--max-ticks", 100_000).exit()).isZero();

        assertThat(predict(out.resolve("smtp/model.json"), "reconnect mail hello to mail to quit reset"))
                .map(answer -> answer.substring(0, 3))
                .containsExactly("220", "503", "250", "503", "250", "250", "221", "(cl");
    }

    @Test
    void oneConnectionReadsWhatAnotherPublishes() throws Exception {
        startRedis();
        Path scenario = Files.writeString(folder.resolve("two.yaml"), """
                robots:
                  - name: two
                    world: {type: socket, address: '127.0.0.1:%d', connections: [ann, bob], last-line: '.*', silence-seconds: 0.5,
                            actions: {join: SUBSCRIBE news, tell: PUBLISH news hi}}
                """.formatted(port));
        Scenario read = ScenarioReader.read(scenario);

        try (World world = Assembly.world(read, read.robots().getFirst(), "two")) {
            assertThat(SocketWorldTest.act(world, "ann.join")).endsWith("(silence)");
            assertThat(SocketWorldTest.act(world, "bob.tell"))
                    .containsExactly("*3 | $7 | message | $4 | news | $2 | hi", ":1");
        }
    }
}
