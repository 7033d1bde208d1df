package org.wander.bench;

import java.util.List;
import java.util.stream.IntStream;
import org.wander.text.Table;
import org.wander.text.Words;

/** One world's runs under a disturbance, beside its clean moves until exact. */
record Hardship(String world, String disturbance, double cleanMoves, Trials trials) {
    /** A run is cut off at this many times the clean moves until it stops, within these bounds. */
    private static final int PATIENCE = 40;

    static final String MAX_SECONDS = "20";

    private static final int FLOOR = 20_000;
    private static final int CEILING = 300_000;

    /** {@code disturbances} holds alternating settings and values, each pair measured apart. */
    static List<Hardship> of(Subject world, long firstSeed, int seeds, String... disturbances) {
        Trials clean = world.run(firstSeed, seeds);
        String limit = String.valueOf(Math.max(FLOOR, (long) Math.min(CEILING, PATIENCE * clean.untilStopped())));
        return IntStream.range(0, disturbances.length / 2)
                .mapToObj(i -> {
                    String setting = disturbances[2 * i];
                    String chance = disturbances[2 * i + 1];
                    Trials trials = world.with(setting, chance, "max-ticks", limit, "max-seconds", MAX_SECONDS)
                            .run(firstSeed, seeds);
                    return new Hardship(world.name(), setting + " " + chance, clean.untilExact(), trials);
                })
                .toList();
    }

    static String table(String name, List<Hardship> rows) {
        return Docs.filed(
                        name,
                        Table.of(rows)
                                .text("World", Hardship::world)
                                .text("Setting", Hardship::disturbance)
                                .number("Exact", row -> Docs.exactRuns(row.trials()))
                                .number(
                                        "Converged but wrong",
                                        row -> "" + row.trials().wronglyConverged())
                                .number(
                                        "Until exact",
                                        row -> Docs.moves(row.trials().untilExact()))
                                .number(
                                        "Times clean",
                                        row -> Docs.times(row.trials().untilExact() / row.cleanMoves()))
                                .number(
                                        "Until it stops",
                                        row -> Docs.moves(row.trials().untilStopped()))
                                .number("Estimated rate", Hardship::estimate)
                                .build(),
                        rows.stream().map(Hardship::trials).toList())
                + "Where most runs were exact, that took "
                + Docs.times(Docs.geometricMean(rows.stream()
                        .mapToDouble(row -> row.trials().untilExact() / row.cleanMoves())
                        .filter(Double::isFinite)))
                + " times the moves of a clean run (geometric mean).\n";
    }

    private String estimate() {
        boolean isNoise = disturbance.startsWith("noise");
        return Words.percent(trials.median(result ->
                isNoise ? result.findings().noise() : result.findings().slips()));
    }
}
