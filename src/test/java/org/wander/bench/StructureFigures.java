package org.wander.bench;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.wander.text.Table;

/** Worlds in parts, and controllers that move values. */
record StructureFigures(long firstSeed) {
    private static final int SEEDS = 3;

    String figures() {
        record Row(String name, Trials trials) {}
        String client = "{type: random-mealy, size: 5, actions: 3, values: 3}";
        List<Row> rows = Stream.of(
                        Subject.of("Six machines of 5 states", "combined", "parts", client, "times", "6"),
                        Subject.of("Two cubes", "combined", "parts", "rubiks-cube", "times", "2", "wiring", "panel"),
                        Subject.of("Switched register", "switched", "part", "register"),
                        Subject.sized("queue", 12),
                        Subject.sized("stack", 12),
                        Subject.sized("store", 5),
                        Subject.sized("sliding-puzzle", 4),
                        Subject.sized("painted-room", 5))
                .map(world ->
                        new Row(world.name(), world.with("max-seconds", "60").run(firstSeed, SEEDS)))
                .toList();
        return Docs.markdown(Table.of(rows)
                .text("World", Row::name)
                .number("Converged and exact", row -> row.trials().rightlyConverged() + "/" + SEEDS)
                .number("Converged but wrong", row -> Long.toString(row.trials().wronglyConverged()))
                .number("Until it stops", row -> Docs.moves(row.trials().untilStopped()))
                .number(
                        "Seconds",
                        row -> String.format(Locale.ROOT, "%.1f", row.trials().seconds()))
                .build());
    }
}
