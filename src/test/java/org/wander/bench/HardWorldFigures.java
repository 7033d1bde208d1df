package org.wander.bench;

import java.util.List;
import java.util.stream.Stream;
import org.wander.sim.RobotResult;
import org.wander.text.Table;
import org.wander.text.Words;

/** The default learner on the worlds that the thesis leaves open. */
record HardWorldFigures(long firstSeed) {
    private static final int SEEDS = 10;
    private static final int CHANGE_AT = 100_000;

    private static final List<Subject> CHANGING = Stream.concat(
                    WorldFigures.THESIS.stream().skip(1),
                    Stream.of(Subject.sized("random-mealy", 50), Subject.of("walled-room", "walled-room")))
            .toList();

    String noise() {
        Stream<Hardship> noisy = WorldFigures.THESIS.stream()
                .flatMap(world -> Hardship.of(world, firstSeed, SEEDS, "noise", "0.05", "noise", "0.1").stream());
        Stream<Hardship> skipping = Stream.of(Subject.of("car-radio", "car-radio"), Subject.sized("register", 32))
                .flatMap(world -> Hardship.of(world, firstSeed, SEEDS, "skip", "0.005").stream());
        return Hardship.table("noise", Stream.concat(noisy, skipping).toList());
    }

    String beyond() {
        record Row(String world, Trials trials) {}
        List<Row> rows = Stream.of(
                        Subject.of("grid-5 with spin", "grid", "spin", "true"),
                        Subject.of("walled-room", "walled-room"),
                        Subject.of("switched-radio", "switched-radio"))
                .map(world -> new Row(
                        world.name(),
                        world.with("max-seconds", Hardship.MAX_SECONDS).run(firstSeed, SEEDS)))
                .toList();
        return Docs.markdown(Table.of(rows)
                .text("World", Row::world)
                .number("Exact", row -> Docs.exactRuns(row.trials()))
                .number("Converged but wrong", row -> "" + row.trials().wronglyConverged())
                .number("Until exact", row -> Docs.moves(row.trials().untilExact()))
                .number("Until it stops", row -> Docs.moves(row.trials().untilStopped()))
                .build());
    }

    String change() {
        record Row(String world, double afresh, Trials changed) {}
        List<Row> rows = CHANGING.stream()
                .map(world -> new Row(
                        world.name(),
                        afresh(world),
                        world.with("max-seconds", Hardship.MAX_SECONDS)
                                .with(
                                        "change-at",
                                        "" + CHANGE_AT,
                                        "until",
                                        "max-ticks",
                                        "max-ticks",
                                        "" + 2 * CHANGE_AT)
                                .run(firstSeed, SEEDS)))
                .toList();
        return Docs.markdown(Table.of(rows)
                .text("World", Row::world)
                .number("Exact again", row -> Docs.exactRuns(row.changed()))
                .number("Until noticed", row -> Docs.moves(row.changed().median(HardWorldFigures::untilNoticed)))
                .number("Until exact again", row -> Docs.moves(row.changed().untilExact() - CHANGE_AT))
                .number("Learning afresh", row -> Docs.moves(row.afresh()))
                .build());
    }

    /** The world changes when a robot is about half way to its model. */
    String earlyChange() {
        record Row(String world, long tick, Trials changed) {}
        List<Row> rows = CHANGING.stream()
                .map(world -> {
                    long tick = (long) afresh(world) / 2;
                    Subject changed = world.with("max-seconds", Hardship.MAX_SECONDS, "change-at", "" + tick);
                    return new Row(world.name(), tick, changed.run(firstSeed, SEEDS));
                })
                .toList();
        return Docs.filed(
                "early-change",
                Table.of(rows)
                        .text("World", Row::world)
                        .number("Changed at", row -> Words.number(row.tick()))
                        .number("Exact", row -> Docs.exactRuns(row.changed()))
                        .number("Converged but wrong", row -> "" + row.changed().wronglyConverged())
                        .number("Until exact", row -> Docs.moves(row.changed().untilExact()))
                        .build(),
                rows.stream().map(Row::changed).toList());
    }

    private double afresh(Subject world) {
        return world.with("until", "exact", "max-seconds", Hardship.MAX_SECONDS)
                .run(firstSeed, SEEDS)
                .untilExact();
    }

    private static double untilNoticed(RobotResult result) {
        return result.surprises().stream()
                .filter(tick -> tick >= CHANGE_AT)
                .mapToDouble(tick -> (double) (tick - CHANGE_AT))
                .findFirst()
                .orElse(Double.POSITIVE_INFINITY);
    }
}
