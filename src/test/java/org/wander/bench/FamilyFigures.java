package org.wander.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.wander.Wander;
import org.wander.run.Cadence;
import org.wander.sim.RobotResult;
import org.wander.sim.Simulation;
import org.wander.sim.Until;
import org.wander.text.Table;

/** A quick look at every family of worlds, on all cores: the moves until exact, on the half tuned on and the half held out. */
record FamilyFigures(List<Path> machineFolders, long firstSeed) {
    private static final int SEEDS = 4;
    private static final int MAX_SECONDS = 4;

    /** The machine files that may be tuned on.  */
    private static final Set<String> TUNED_FILES = Set.of(
            "ble_cc2640r2_a",
            "ble_cc2650",
            "ble_cc2652r1",
            "ble_cyw43455",
            "dtls_tinydtls_server",
            "dtls_wolfssl_client",
            "live_smtp",
            "dtls_gnutls_server",
            "lock_8",
            "mqtt_activemq",
            "mqtt_mosquitto",
            "mqtt_vernemq",
            "random_10x2",
            "random_10x10",
            "random_30x2",
            "random_30x10",
            "ssh_dropbear_2020",
            "ssh_openssh_8",
            "tcp_linux_client",
            "tls_bsafe",
            "tls_jsse",
            "tls_nss");

    /** A larger file takes too long for a quick look. */
    private static final int MAX_STATES = 37;

    private record Half(String family, boolean isHeldOut, List<LongFunction<Simulation>> worlds) {}

    String figures() throws IOException {
        record Row(Half half, List<RobotResult> results) {}
        List<Row> rows = halves().stream().map(half -> new Row(half, run(half))).toList();
        return Docs.filed(
                "families",
                Table.of(rows)
                        .text("Family", row -> row.half().family())
                        .text("Half", row -> row.half().isHeldOut() ? "held out" : "tuned on")
                        .number("Worlds", row -> "" + row.half().worlds().size())
                        .number("Exact", row -> Docs.exactRuns(new Trials(row.results(), 0)))
                        .number(
                                "Moves",
                                row -> Docs.moves(Docs.geometricMean(
                                        row.results().stream().mapToDouble(RobotResult::ticks))))
                        .build());
    }

    private List<RobotResult> run(Half half) {
        return IntStream.range(0, SEEDS * half.worlds().size())
                .parallel()
                .mapToObj(i -> Trials.run(
                        half.worlds().get(i / SEEDS).apply(firstSeed + i % SEEDS), Cadence.every(MAX_SECONDS)))
                .toList();
    }

    private List<Half> halves() throws IOException {
        List<Subject> others = List.of(
                Subject.sized("grid", 4),
                Subject.sized("register", 20),
                Subject.sized("random-permutation", 25),
                Subject.sized("column-lock", 24),
                Subject.sized("combination-lock", 12));
        List<Subject> machines = List.of(
                Subject.sized("random-mealy", 15),
                Subject.of("20x3", "random-mealy", "size", "20", "actions", "3", "values", "5"));
        List<Half> halves = new ArrayList<>();
        halves.add(of("The thesis's kinds", false, WorldFigures.THESIS.stream()));
        halves.add(of("The thesis's kinds", true, others.stream()));
        halves.add(of("Noise of 2%", false, WorldFigures.THESIS.stream().map(world -> world.with("noise", "0.02"))));
        halves.add(of(
                "Noise of 2%",
                true,
                Stream.concat(others.stream().limit(3), machines.stream()).map(world -> world.with("noise", "0.02"))));
        halves.add(ofRobots("Devices", false, DeviceFigures.TUNED_ON.stream().map(device -> device::robot)));
        halves.add(ofRobots("Devices", true, DeviceFigures.HELD_OUT.stream().map(device -> device::robot)));
        halves.add(ofRobots("Puzzles", false, PuzzleFigures.PUZZLES.stream().map(puzzle -> puzzle::robot)));
        for (Path folder : machineFolders) {
            List<Subject> files = MachineFigures.files(folder).stream()
                    .filter(file -> MachineFigures.size(file) <= MAX_STATES)
                    .map(Subject::file)
                    .toList();
            for (boolean isHeldOut : List.of(false, true)) {
                halves.add(of(
                        "Files in `" + folder.getFileName() + "`",
                        isHeldOut,
                        files.stream().filter(file -> TUNED_FILES.contains(file.name()) != isHeldOut)));
            }
        }
        return halves;
    }

    private static Half of(String family, boolean isHeldOut, Stream<Subject> worlds) {
        return new Half(
                family,
                isHeldOut,
                worlds.<LongFunction<Simulation>>map(world -> world.with("until", "exact")::simulation)
                        .toList());
    }

    private static Half ofRobots(String family, boolean isHeldOut, Stream<LongFunction<Wander>> robots) {
        return new Half(
                family,
                isHeldOut,
                robots.<LongFunction<Simulation>>map(robot -> seed -> new Simulation(
                                List.of(robot.apply(seed).until(Until.EXACT).robot("robot"))))
                        .toList());
    }
}
