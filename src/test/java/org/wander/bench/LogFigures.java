package org.wander.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.format.ModelJson;
import org.wander.learn.steps.Trial;
import org.wander.model.LabelledModel;
import org.wander.run.LogStudy;
import org.wander.text.Table;
import org.wander.world.Mask;
import org.wander.world.SimulatedWorld;
import org.wander.world.disturbed.SmallChange;

/** Learning from logs of random moves, and from an earlier model. */
record LogFigures(long firstSeed) {
    private static final int SEEDS = 10;
    static final Subject MACHINE = Subject.of("random-mealy-30x4", "random-mealy", "size", "30", "actions", "4");
    private static final Subject CUBE = Subject.of("rubiks-cube", "rubiks-cube");
    private static final Subject RADIO = Subject.of("car-radio", "car-radio");

    private record Study(String world, int ticks, int exact, double seconds) {}

    String logs() throws IOException {
        List<Study> rows = List.of(
                study(MACHINE, 20_000),
                study(MACHINE, 200_000),
                study(CUBE, 10_000),
                study(RADIO, 10_000),
                study(MACHINE.with("noise", "0.02"), 20_000));
        return Docs.markdown(Table.of(rows)
                .text("World", Study::world)
                .number("Ticks", row -> Docs.moves(row.ticks()))
                .number("Exact", row -> row.exact() + "/" + SEEDS)
                .number("Seconds", row -> Docs.seconds(row.seconds()))
                .build());
    }

    private Study study(Subject subject, int ticks) throws IOException {
        Path file = Files.createTempFile("log", ".csv");
        int exact = 0;
        double[] seconds = new double[SEEDS];
        for (int i = 0; i < SEEDS; i++) {
            SimulatedWorld world = worldOf(subject, firstSeed + i);
            LogStudy study = LogStudy.of(
                    List.of(Recordings.of(world, ticks, firstSeed + i, file)), List.of(), Mask.NONE, "auto", 1);
            exact += Recordings.isExact(study.model(), world) ? 1 : 0;
            seconds[i] = study.result().seconds();
        }
        Files.delete(file);
        Arrays.sort(seconds);
        String noise = subject.scenario().robots().getFirst().world().typed().containsKey("noise") ? ", 2% noise" : "";
        return new Study(subject.name() + noise, ticks, exact, seconds[SEEDS / 2]);
    }

    String startFrom() throws IOException {
        record Row(String world, Trials afresh, Trials right, Trials wrong) {}
        List<Row> rows = new ArrayList<>();
        for (Subject subject : List.of(MACHINE, MACHINE.with("size", "100"), CUBE, RADIO)) {
            String name =
                    subject.name().replace("30x", worldOf(subject, 1).truth().size() + "x");
            rows.add(new Row(
                    name,
                    subject.with("until", "exact", "max-seconds", Hardship.MAX_SECONDS)
                            .run(firstSeed, SEEDS),
                    from(subject, 0),
                    from(subject, 3)));
        }
        return Docs.markdown(Table.of(rows)
                .text("World", Row::world)
                .number("Afresh", row -> Docs.moves(row.afresh().untilExact()))
                .number("From the right model", row -> Docs.moves(row.right().untilExact()))
                .number(
                        "From one with three changes",
                        row -> Docs.moves(row.wrong().untilExact()))
                .number(
                        "Converged and exact",
                        row -> (row.right().rightlyConverged() + row.wrong().rightlyConverged()) + "/" + 2 * SEEDS)
                .build());
    }

    private Trials from(Subject subject, int changes) throws IOException {
        Path file = Files.createTempFile("model", ".json");
        Trials trials = Trials.of(
                subject.name(),
                seed -> {
                    LabelledModel model = worldOf(subject, seed).labelledTruth();
                    UniformRandomProvider random = Trial.random(seed);
                    for (int i = 0; i < changes; i++) {
                        model = SmallChange.seeded(random).apply(model).world();
                    }
                    Uncheck.accept(Files::writeString, file, ModelJson.write(model));
                    return subject.with("start-from", file.toString()).simulation(seed);
                },
                20,
                firstSeed,
                SEEDS);
        Files.delete(file);
        return trials;
    }

    static SimulatedWorld worldOf(Subject subject, long seed) {
        return (SimulatedWorld) subject.simulation(seed).robots().getFirst().world();
    }
}
