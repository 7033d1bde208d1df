package org.wander.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.wander.format.MachineFiles;
import org.wander.text.Table;

/** The learners on a folder of machine files, beside the figures in its {@code peers.tsv}. */
record MachineFigures(Path folder, Map<String, Double> resetPeers, long firstSeed) {
    private static final int SEEDS = 5;
    private static final int NOISY_SEEDS = 3;
    private static final int MAX_NOISY_STATES = 100;

    /** Beyond this many clean moves, the noisy runs take too long to repeat. */
    private static final int MAX_CLEAN_MOVES = 15_000;

    private record Row(String name, int states, double peer, double ttt, Trials auto, String winner, double alone) {
        double gain() {
            return peer / auto.untilExact();
        }
    }

    String clean() throws IOException {
        Map<String, Double> peers = peerMoves(folder, "peer_moves");
        List<Row> rows = new ArrayList<>();
        for (Path file : files(folder)) {
            Subject machine = Subject.file(file).with("max-ticks", "4000000");
            Trials auto = machine.run(firstSeed, SEEDS);
            boolean machineWon = 2 * auto.count(result -> result.modelKind().equals("mealy")) > SEEDS;
            String winner = machineWon ? "states" : "diversity";
            double alone = machine.with("learner", winner, "until", "exact")
                    .run(firstSeed, SEEDS)
                    .untilExact();
            rows.add(new Row(
                    machine.name(),
                    size(file),
                    peers.getOrDefault(machine.name(), Double.NaN),
                    resetPeers.getOrDefault(machine.name(), Double.NaN),
                    auto,
                    winner,
                    alone));
        }
        return Docs.filed("machines", table(rows), rows.stream().map(Row::auto).toList()) + "\n" + totals(rows)
                + againstTtt(
                        rows.stream().mapToDouble(row -> row.ttt() / row.auto().untilExact()));
    }

    String disturbed() throws IOException {
        List<Hardship> rows = new ArrayList<>();
        for (Path file : files(folder)) {
            Subject machine = Subject.file(file);
            Subject trial = machine.with("until", "exact", "max-ticks", "" + MAX_CLEAN_MOVES);
            if (size(file) <= MAX_NOISY_STATES && trial.run(firstSeed, 1).exactRuns() == 1) {
                rows.addAll(
                        machine.name().startsWith("mqtt")
                                ? Hardship.of(machine, firstSeed, NOISY_SEEDS, "noise", "0.02", "skip", "0.005")
                                : Hardship.of(machine, firstSeed, NOISY_SEEDS, "noise", "0.02"));
            }
        }
        return Hardship.table("machine-noise", rows);
    }

    private static Table table(List<Row> rows) {
        return Table.of(rows)
                .text("Machine", Row::name)
                .number("States", row -> Docs.moves(row.states()))
                .number("Exact", row -> Docs.exactRuns(row.auto()))
                .number("Until exact", row -> Docs.moves(row.auto().untilExact()))
                .number("Best peer", row -> Docs.moves(row.peer()))
                .number("Times fewer", row -> Docs.times(row.gain()))
                .number("TTT", row -> Docs.moves(row.ttt()))
                .number("Until it stops", row -> Docs.moves(row.auto().untilStopped()))
                .text("Winner", row -> "`" + row.winner() + "`")
                .number("Winner alone", row -> Docs.moves(row.alone()))
                .number("Seconds", row -> Docs.seconds(row.auto().seconds()))
                .number("Peak MB", row -> Docs.megabytes(row.auto().peakBytes()))
                .build();
    }

    private static String totals(List<Row> rows) {
        double[] logGains = rows.stream()
                .filter(row -> !Double.isNaN(row.peer()))
                .mapToDouble(row -> Math.log(row.gain()))
                .toArray();
        String wrong = String.format(
                Locale.ROOT,
                "It stops after %,.0f moves, and is exact in %.2f times the moves of its winner alone (geometric means).",
                Docs.geometricMean(rows.stream().mapToDouble(row -> row.auto().untilStopped())),
                Docs.geometricMean(rows.stream().mapToDouble(row -> row.auto().untilExact() / row.alone())));
        if (logGains.length == 0) {
            return wrong + "\n";
        }
        double mean = Math.exp(Arrays.stream(logGains).average().orElseThrow());
        return String.format(
                Locale.ROOT,
                "Geometric mean over the %d machines that a peer learned: **%.1f times fewer moves**. %s\n",
                logGains.length,
                mean,
                wrong);
    }

    static String againstTtt(DoubleStream gains) {
        double[] known = gains.filter(gain -> gain > 0).toArray();
        return known.length == 0
                ? ""
                : "Against TTT on " + known.length + " of them: **"
                        + Docs.times(Docs.geometricMean(DoubleStream.of(known)))
                        + " times fewer moves** (geometric mean).\n";
    }

    static int size(Path file) {
        return MachineFiles.read(file).model().model().size();
    }

    static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().matches("(?i).*\\.(dot|gv|kiss2?|json)"))
                    .sorted()
                    .toList();
        }
    }

    static Map<String, Double> peerMoves(Path folder, String column) throws IOException {
        Map<String, Double> moves = new HashMap<>();
        Path file = folder.resolve("peers.tsv");
        if (Files.exists(file)) {
            CSVFormat format =
                    CSVFormat.DEFAULT.builder().setDelimiter('\t').setHeader().get();
            try (CSVParser rows = CSVParser.parse(Files.readString(file), format)) {
                rows.stream()
                        .filter(row -> !row.get(column).isEmpty())
                        .forEach(row -> moves.put(row.get("machine"), Double.valueOf(row.get(column))));
            }
        }
        return moves;
    }
}
