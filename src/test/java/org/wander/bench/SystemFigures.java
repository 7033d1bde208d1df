package org.wander.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.wander.text.Table;

/** How far the default learner can be trusted on a folder of machine files, some of which may be beyond it. */
record SystemFigures(Path folder, Map<String, Double> resetPeers, long firstSeed) {
    private static final int SEEDS = 5;

    String figures() throws IOException {
        record Row(String name, int states, Trials trials) {}
        List<Row> rows = MachineFigures.files(folder).stream()
                .map(file -> {
                    Subject system = Subject.file(file).with("max-ticks", "3000000", "max-seconds", "30");
                    return new Row(system.name(), MachineFigures.size(file), system.run(firstSeed, SEEDS));
                })
                .toList();
        return Docs.filed(
                        "systems",
                        Table.of(rows)
                                .text("System", Row::name)
                                .number("States", row -> Docs.moves(row.states()))
                                .number(
                                        "Converged and exact",
                                        row -> row.trials().rightlyConverged() + "/" + SEEDS)
                                .number(
                                        "Converged but wrong",
                                        row -> "" + row.trials().wronglyConverged())
                                .number(
                                        "Until exact",
                                        row -> Docs.moves(row.trials().untilExact()))
                                .number("TTT", row -> Docs.moves(resetPeers.getOrDefault(row.name(), Double.NaN)))
                                .number(
                                        "Until it stops",
                                        row -> Docs.moves(row.trials().untilStopped()))
                                .number(
                                        "Seconds",
                                        row -> Docs.seconds(row.trials().seconds()))
                                .build(),
                        rows.stream().map(Row::trials).toList())
                + "\n"
                + MachineFigures.againstTtt(rows.stream()
                        .mapToDouble(row -> resetPeers.getOrDefault(row.name(), Double.NaN)
                                / row.trials().untilExact()));
    }
}
