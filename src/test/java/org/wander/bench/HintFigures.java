package org.wander.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.wander.format.MachineFiles;
import org.wander.text.Table;

/** What copies of a world and the price of a reset save, on the machine files of a folder. */
record HintFigures(Path machines, Path systems, long firstSeed) {
    private static final int SEEDS = 5;
    private static final int PRICE = 200;

    String teams() {
        record Row(String name, Trials one, Trials eight) {}
        List<Row> rows = Stream.of(
                        Subject.file(machines.resolve("mqtt_activemq.dot")),
                        Subject.file(machines.resolve("mqtt_vernemq.dot")),
                        Subject.file(systems.resolve("ssh_dropbear_2020.dot")),
                        Subject.file(systems.resolve("ssh_openssh_8.dot")),
                        Subject.sized("grid", 5))
                .map(world -> new Row(
                        world.name(),
                        world.run(firstSeed, SEEDS),
                        world.with("copies", "8").run(firstSeed, SEEDS)))
                .toList();
        return Docs.markdown(Table.of(rows)
                .text("World", Row::name)
                .number("Converged and exact", row -> row.eight().rightlyConverged() + "/" + SEEDS)
                .number("Rounds of one", row -> Docs.moves(rounds(row.one())))
                .number("Rounds of eight", row -> Docs.moves(rounds(row.eight())))
                .number("Times fewer", row -> times(rounds(row.one()) / rounds(row.eight())))
                .number("Moves of eight", row -> Docs.moves(row.eight().untilStopped()))
                .build());
    }

    private static double rounds(Trials trials) {
        return trials.median(result -> result.expenses().rounds());
    }

    String resets() {
        record Row(String name, Trials cheap, Trials dear) {}
        List<Row> rows = Stream.of("mqtt_hbmqtt", "mqtt_vernemq", "random_30x2", "random_100x10")
                .map(name ->
                        Subject.file(machines.resolve(name + ".dot")).with("restart-action", "again", "reset", "again"))
                .map(world -> new Row(
                        world.name(),
                        world.run(firstSeed, SEEDS),
                        world.with("costs", "again=" + PRICE).run(firstSeed, SEEDS)))
                .toList();
        ToDoubleFunction<Trials> resets =
                trials -> trials.median(result -> result.expenses().resets());
        ToDoubleFunction<Row> saving = row -> resets.applyAsDouble(row.cheap()) / resets.applyAsDouble(row.dear());
        return "It takes " + Docs.range(rows.stream().mapToDouble(saving)) + " times fewer. "
                + Docs.filed(
                        "resets",
                        Table.of(rows)
                                .text("Machine", Row::name)
                                .number("Converged and exact", row -> row.dear().rightlyConverged() + "/" + SEEDS)
                                .number("Resets at 1", row -> Docs.moves(resets.applyAsDouble(row.cheap())))
                                .number("Resets at " + PRICE, row -> Docs.moves(resets.applyAsDouble(row.dear())))
                                .number("Times fewer", row -> times(saving.applyAsDouble(row)))
                                .build());
    }

    String costs() throws IOException {
        record Row(String name, double own, double ttt) {}
        Map<String, Double> moves = MachineFigures.peerMoves(systems, "ttt_until_exact");
        Map<String, Double> resets = MachineFigures.peerMoves(systems, "ttt_resets");
        List<Row> rows = MachineFigures.files(systems).stream()
                .filter(file -> MachineFiles.read(file).model().actions().contains("restart"))
                .map(Subject::file)
                .filter(system -> moves.containsKey(system.name()))
                .map(system -> new Row(
                        system.name(),
                        priced(system.with("reset", "restart", "until", "exact", "max-seconds", "30"))
                                .run(firstSeed, SEEDS)
                                .median(result -> result.exactAt() == null
                                        ? Double.POSITIVE_INFINITY
                                        : (double) result.expenses().cost()),
                        moves.get(system.name()) + (PRICE - 1) * resets.get(system.name())))
                .toList();
        double logRatio = rows.stream()
                .mapToDouble(row -> Math.log(row.ttt() / row.own()))
                .average()
                .orElseThrow();
        return "Against TTT: **" + times(Math.exp(logRatio)) + " times less** (geometric mean). "
                + Docs.filed(
                        "costs",
                        Table.of(rows)
                                .text("System", Row::name)
                                .number("Cost until exact", row -> Docs.moves(row.own()))
                                .number("TTT", row -> Docs.moves(row.ttt()))
                                .build());
    }

    private static Subject priced(Subject world) {
        return world.with("costs", "restart=" + PRICE);
    }

    private static String times(double ratio) {
        return String.format(Locale.ROOT, "%.1f", ratio);
    }
}
