package org.wander.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.wander.text.Table;

/** Wall-clock times of whole commands, as a user meets them. */
final class CommandFigures {
    private static final int REPEATS = 3;
    private static final int LOG_ROWS = 20_000;
    private static final String SMALL_HEAP = "-Xmx128m";

    /** In a command, {@code #} is the number of the repeat, and {@code %} a size: the usual one, then ten times it. */
    private record Job(String what, String line, int usualSize) {}

    private static final List<Job> JOBS = List.of(
            new Job("`--help`", "--help", 0),
            new Job("`run` Little Prince, with its chart", "run @scenarios/little-prince.yaml", 0),
            new Job("`run` Rubik's Cube", "run @scenarios/rubiks-cube.yaml", 0),
            new Job("`run` the 5 x 5 Grid", "run @scenarios/grid.yaml", 0),
            new Job("`run` a register of 12 bits", "run --world register --size %", 12),
            new Job("`run` a machine of 100 states", "run --world random-mealy --size % --out m%-#", 100),
            new Job("`resume` that, to 1,000,000 ticks", "resume m%-# --until max-ticks --max-ticks 1e6", 100),
            new Job("`predict` with its model", "predict m%-0/random-mealy/model.json a0 a1", 100),
            new Job("`plan` with its model", "plan m%-0/random-mealy/model.json output=v1", 100),
            new Job(
                    "`run` another, in 8 copies",
                    "run --world random-mealy --size % --seed 2 --copies 8 --out t%-#",
                    100),
            new Job(
                    "`diff --all` the two",
                    "diff m%-0/random-mealy/model.json t%-0/random-mealy/model.json --all",
                    100),
            new Job("`verify` the first", "verify m%-0/random-mealy/model.json --world random-mealy --size %", 100),
            new Job("`analyze` its model", "analyze m%-0/random-mealy/model.json", 100),
            new Job("`chart` its run", "chart m%-0 --out c%-#.png", 100),
            new Job("`learn` a log of 20,000 rows", "learn log%.csv", LOG_ROWS),
            new Job("`record` Rubik's Cube", "record @scenarios/rubiks-cube.yaml --out cube.gif", 0),
            new Job(
                    "`run` Redis over a socket for 10,000 ticks",
                    "run @scenarios/redis.yaml --until max-ticks --max-ticks %",
                    10_000),
            new Job("`sweep` Little Prince over 100 seeds", "sweep --world little-prince --seeds %", 100),
            new Job(
                    "`run` a `process` world for 10,000 ticks",
                    "run @scenarios/vending-machine.yaml --until max-ticks --max-ticks %",
                    10_000));

    private CommandFigures() {}

    static String commands() throws IOException, InterruptedException {
        record Row(String what, String usual, String tenfold) {}
        List<Row> rows = new ArrayList<>();
        Process redis = new ProcessBuilder("redis-server", "--port", "16379", "--bind", "127.0.0.1", "--save", "")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (Launcher wander = new Launcher()) {
            for (int ticks : List.of(LOG_ROWS, 10 * LOG_ROWS)) {
                Recordings.of(LogFigures.worldOf(LogFigures.MACHINE, 1), ticks, 1, wander.file("log" + ticks + ".csv"));
            }
            for (Job job : JOBS) {
                String usual = median(wander, job.line(), job.usualSize());
                String tenfold = job.usualSize() == 0 ? "" : median(wander, job.line(), 10 * job.usualSize());
                rows.add(new Row(job.what(), usual, tenfold));
            }
        } finally {
            redis.destroy();
        }
        return Docs.markdown(Table.of(rows)
                .text("Command", Row::what)
                .number("Seconds", Row::usual)
                .number("At ten times the size", Row::tenfold)
                .build());
    }

    private static String median(Launcher wander, String line, int size) throws IOException, InterruptedException {
        double[] seconds = new double[REPEATS];
        for (int i = 0; i < REPEATS; i++) {
            seconds[i] = wander.run("", line.replace("%", "" + size).replace("#", "" + i))
                    .seconds();
        }
        Arrays.sort(seconds);
        return Docs.seconds(seconds[REPEATS / 2]);
    }

    static String longRuns() throws IOException, InterruptedException {
        record Row(String what, Launcher.Timed run, long bytes) {}
        List<Row> rows = new ArrayList<>();
        try (Launcher wander = new Launcher()) {
            Files.writeString(wander.file("crowd.yaml"), "robots: [{world: little-prince, count: 1000}]");
            // Each: what it is, the JVM's options, the command, and the folder that it writes.
            for (List<String> job : List.of(
                    List.of(
                            "Rubik's Cube for 10^9 ticks, 128 MB heap",
                            SMALL_HEAP,
                            "run --world rubiks-cube --until max-ticks --max-ticks 1e9 --out long",
                            "long"),
                    List.of(
                            "Resuming that for one more tick",
                            SMALL_HEAP,
                            "resume long --max-ticks 1000000001",
                            "long"),
                    List.of("1,000 Little Prince robots in one scenario", "", "run crowd.yaml --out crowd", "crowd"),
                    List.of(
                            "100,000 small runs in a sweep (`visible`, a lock), 256 MB heap",
                            "-Xmx256m",
                            "sweep --world column-lock --size 4 --learner visible --seeds 100000 --out many",
                            "many"),
                    List.of(
                            "150 Rubik's Cube runs, `--jobs 1`",
                            "",
                            "sweep --world rubiks-cube --seeds 150 --jobs 1 --out one",
                            "one"),
                    List.of(
                            "150 Rubik's Cube runs, `--jobs 2`",
                            "",
                            "sweep --world rubiks-cube --seeds 150 --jobs 2 --out two",
                            "two"))) {
                Launcher.Timed run = wander.run(job.get(1), job.get(2));
                rows.add(new Row(job.get(0), run, PathUtils.sizeOfDirectory(wander.file(job.get(3)))));
            }
        }
        return Docs.markdown(Table.of(rows)
                .text("Job", Row::what)
                .number("Seconds", row -> Docs.seconds(row.run().seconds()))
                .number("Output, kB", row -> Docs.moves((double) row.bytes() / 1000))
                .build());
    }

    static String thesisTable() throws IOException, InterruptedException {
        try (Launcher wander = new Launcher()) {
            String printed = wander.run("", "thesis-table --out table.png").out();
            Gallery.hang(wander.file("table.png"), "thesis-table.png");
            return "```\n" + printed.substring(0, printed.indexOf("\n\n") + 1) + "```\n";
        }
    }
}
