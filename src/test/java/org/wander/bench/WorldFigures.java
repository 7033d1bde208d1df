package org.wander.bench;

import java.util.List;
import java.util.Map;
import org.wander.text.Table;

/** Moves, time and memory on the built-in worlds. */
record WorldFigures(long firstSeed) {
    static final List<Subject> THESIS = List.of(
            Subject.of("little-prince", "little-prince"),
            Subject.of("car-radio", "car-radio"),
            Subject.sized("grid", 5),
            Subject.of("rubiks-cube", "rubiks-cube"),
            Subject.sized("register", 32));

    /** The better of versions P and M in the thesis's table 3.1. */
    private static final Map<String, Integer> THESIS_MOVES = Map.of(
            "little-prince", 303, "car-radio", 27_695, "grid-5", 583_195, "rubiks-cube", 58_311, "register-32", 52_436);

    private static final int THESIS_SEEDS = 21;
    private static final int LARGE_SEEDS = 5;
    private static final int LOCK_SEEDS = 9;

    private record Row(String world, String learner, Trials trials) {}

    String thesis() {
        List<Row> rows = THESIS.stream()
                .flatMap(world -> learnersFor(world).stream().map(learner -> row(world, learner, THESIS_SEEDS)))
                .toList();
        return Docs.filed(
                "thesis",
                columns(rows)
                        .number("Thesis", row -> Docs.moves(THESIS_MOVES.get(row.world())))
                        .number(
                                "Times fewer",
                                row -> Docs.times(THESIS_MOVES.get(row.world())
                                        / row.trials().untilStopped()))
                        .build(),
                rows.stream().map(Row::trials).toList());
    }

    /** The three large worlds have far too many states for a machine. */
    private static List<String> learnersFor(Subject world) {
        return THESIS.indexOf(world) < 2 ? List.of("auto", "diversity", "states") : List.of("auto", "diversity");
    }

    String large() {
        List<Row> rows = List.of(
                graph("register", 128, "30000", LARGE_SEEDS),
                graph("grid", 10, "30000", LARGE_SEEDS),
                graph("random-permutation", 100, "30000", LARGE_SEEDS),
                graph("grid", 20, "30000", 1),
                graph("register", 512, "100000", 1),
                row(Subject.of("random-mealy-10000x2", "random-mealy", "size", "10000", "actions", "2"), "auto", 1));
        return Docs.markdown(columns(rows).build());
    }

    String locks() {
        List<Row> rows = List.of(Subject.sized("column-lock", 40), Subject.sized("combination-lock", 20)).stream()
                .flatMap(world -> List.of("auto", "visible").stream().map(learner -> row(world, learner, LOCK_SEEDS)))
                .toList();
        return Docs.filed(
                "locks", columns(rows).build(), rows.stream().map(Row::trials).toList());
    }

    private Row graph(String type, int size, String maxTicks, int seeds) {
        return row(Subject.sized(type, size).with("max-ticks", maxTicks, "max-seconds", "60"), "auto", seeds);
    }

    private Row row(Subject world, String learner, int seeds) {
        return new Row(world.name(), learner, world.with("learner", learner).run(firstSeed, seeds));
    }

    private static Table.Builder<Row> columns(List<Row> rows) {
        return Table.of(rows)
                .text("World", Row::world)
                .text("Learner", row -> "`" + row.learner() + "`")
                .number("Exact", row -> Docs.exactRuns(row.trials()))
                .number("Seconds", row -> Docs.seconds(row.trials().seconds()))
                .number("Peak MB", row -> Docs.megabytes(row.trials().peakBytes()))
                .number("Until exact", row -> Docs.moves(row.trials().untilExact()))
                .number("Until it stops", row -> Docs.moves(row.trials().untilStopped()));
    }
}
