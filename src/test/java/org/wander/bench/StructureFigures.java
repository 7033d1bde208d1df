package org.wander.bench;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.wander.sim.RobotResult;
import org.wander.text.Table;

/** Worlds in parts, and controllers that move values. */
record StructureFigures(long firstSeed) {
    private static final int SEEDS = 5;

    String figures() {
        record Row(String name, Trials trials) {}
        String client = "{type: random-mealy, size: 5, actions: 3, values: 3}";
        List<Row> rows = Stream.of(
                        Subject.of("Six machines of 5 states", "combined", "parts", client, "times", "6"),
                        Subject.of("Two cubes", "combined", "parts", "rubiks-cube", "times", "2", "wiring", "panel"),
                        Subject.sized("workshop", 6),
                        Subject.of("Switched register", "switched", "part", "register"),
                        Subject.of("Switched cube", "switched", "part", "rubiks-cube"),
                        Subject.sized("queue", 12),
                        Subject.sized("stack", 12),
                        Subject.sized("store", 5),
                        Subject.sized("sliding-puzzle", 4),
                        Subject.sized("painted-room", 5))
                .map(world ->
                        new Row(world.name(), world.with("max-seconds", "60").run(firstSeed, SEEDS)))
                .toList();
        return Docs.filed(
                "structure",
                Table.of(rows)
                        .text("World", Row::name)
                        .number("Converged and exact", row -> row.trials().rightlyConverged() + "/" + SEEDS)
                        .number(
                                "Converged but wrong",
                                row -> Long.toString(row.trials().wronglyConverged()))
                        .number("Until it stops", row -> Docs.moves(row.trials().untilStopped()))
                        .number(
                                "Seconds",
                                row -> String.format(
                                        Locale.ROOT, "%.1f", row.trials().seconds()))
                        .build(),
                rows.stream().map(Row::trials).toList());
    }

    String growth() {
        record Row(String name, RobotResult result) {}
        Subject clients = Subject.of(
                "",
                "combined",
                "parts",
                "{type: file, path: "
                        + Benchmarks.ROOT
                                .resolve("scenarios/machines/file-client.dot")
                                .toAbsolutePath() + "}");
        List<Row> rows = Stream.of(
                        new Subject("6 clients", clients.with("times", "6").scenario()),
                        new Subject("60 clients", clients.with("times", "60").scenario()),
                        Subject.sized("stack", 12),
                        Subject.sized("stack", 38),
                        Subject.sized("queue", 12),
                        Subject.sized("queue", 24),
                        Subject.sized("queue", 38))
                .map(world -> new Row(
                        world.name(),
                        world.with("until", "exact", "max-seconds", "150")
                                .run(firstSeed, 1)
                                .results()
                                .getFirst()))
                .toList();
        return Docs.markdown(Table.of(rows)
                .text("World", Row::name)
                .number("Model size", row -> Docs.moves(row.result().modelSize()))
                .number(
                        "Until exact",
                        row -> Docs.moves(
                                row.result().exactAt() == null
                                        ? Double.POSITIVE_INFINITY
                                        : row.result().ticks()))
                .number("Seconds", row -> Docs.seconds(row.result().seconds()))
                .build());
    }
}
