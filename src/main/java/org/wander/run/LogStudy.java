package org.wander.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.wander.format.Log;
import org.wander.format.TextFiles;
import org.wander.learn.Briefing;
import org.wander.learn.Findings;
import org.wander.learn.Hindcast;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.learn.mind.Ticks;
import org.wander.model.InputException;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.report.RunReport;
import org.wander.scenario.Backgrounds;
import org.wander.scenario.MainLearners;
import org.wander.sim.CurvePoint;
import org.wander.sim.Expenses;
import org.wander.sim.RobotResult;
import org.wander.sim.Status;
import org.wander.sim.Streams;
import org.wander.sim.Trust;
import org.wander.store.CurveFile;
import org.wander.store.FolderLock;
import org.wander.store.ModelFiles;
import org.wander.store.NewFolder;
import org.wander.store.RunSummary;
import org.wander.store.SummaryFile;
import org.wander.text.Words;
import org.wander.world.Mask;

/** What can be learned from logs alone. */
public record LogStudy(LabelledModel model, RobotResult result) {
    /** The name under which a run's folder holds the model. */
    public static final String ROBOT = "log";

    private static final double NANOS_PER_SECOND = 1e9;

    /** A column that has a new value in most of this many rows holds times or ids. */
    private static final int ROWS_TO_REPEAT = 20;

    private static final double MOST_NEW_SHARE = 0.9;

    /** Learns the columns that {@code sensors} names or, if it is empty, all of the first log's. */
    public static LogStudy of(List<Path> files, List<String> sensors, Mask mask, String learner, long seed) {
        long began = System.nanoTime();
        List<Log> whole = files.stream()
                .map(file -> Log.read(file.toString(), TextFiles.read(file)))
                .toList();
        List<String> columns = sensors.isEmpty() ? whole.getFirst().sensors() : sensors;
        List<Log> logs = whole.stream()
                .map(log -> log.withSensors(columns).withValues(mask::apply))
                .toList();
        logs.forEach(LogStudy::requireRepeats);
        List<String> actions = logs.stream()
                .flatMap(log -> log.rows().stream())
                .map(Log.Row::action)
                .distinct()
                .toList();
        List<String> values = Backgrounds.valuesIn(logs).toList();
        Ticks ticks = Backgrounds.ticks(logs, actions, values, columns.size());
        Trace trace = new Trace(actions.size(), columns.size());
        ticks.forEach(trace::add, trace::addBreak);
        if (trace.isFull()) {
            throw new InputException(
                    "the logs are too long, or have too many different readings, to be learned together");
        }
        Briefing briefing = new Briefing(actions.size(), columns.size(), new Streams(seed, ROBOT).of("learner"));
        TraceLearner study = MainLearners.named(learner).apply(briefing, trace);
        study.studyInFull();
        Model best = study.model() instanceof MealyMachine machine
                ? machine.withoutDuplicates()
                : study.model().minimal();
        LabelledModel model = new LabelledModel(best, actions, columns, values);
        Findings findings =
                new Findings(LogGaps.evidence(trace), study.findings().faults(), Map.of());
        String names = Words.series(
                files.stream().map(file -> String.valueOf(file.getFileName())).toList());
        return new LogStudy(
                model,
                new RobotResult(
                        ROBOT,
                        names,
                        learner,
                        false,
                        Status.MAX_TICKS,
                        trace.length(),
                        null,
                        null,
                        Hindcast.accuracy(best, trace),
                        best.kind(),
                        best.size(),
                        (double) (System.nanoTime() - began) / NANOS_PER_SECOND,
                        findings,
                        List.of(),
                        LogGaps.of(model, trace, study.doubtfulEdges()),
                        Trust.UNFINISHED,
                        Expenses.plain(trace.length()),
                        List.of(),
                        Optional.empty()));
    }

    private static void requireRepeats(Log log) {
        for (int i = 0; i < log.sensors().size() && log.rows().size() >= ROWS_TO_REPEAT; i++) {
            int sensor = i;
            long values = log.rows().stream()
                    .map(row -> row.reading().get(sensor))
                    .distinct()
                    .count();
            if (values > MOST_NEW_SHARE * log.rows().size()) {
                throw new InputException(
                        log.name() + ": the column "
                                + Words.quoted(log.sensors().get(sensor))
                                + " hardly ever repeats, so no model can predict it; name the other columns with --sensors, or hide the part that varies with --mask");
            }
        }
    }

    /** Writes a run's folder, and gives any warning. */
    public Optional<String> write(Path folder, RunSummary summary) throws IOException {
        try (FolderLock _ = NewFolder.claim(folder, List.of(ROBOT));
                CurveFile curve = CurveFile.open(folder, 0)) {
            curve.add(new CurvePoint(ROBOT, result.ticks(), result.accuracy(), result.modelSize(), Double.NaN));
            curve.flush();
            ModelFiles.write(folder, ROBOT, model);
            SummaryFile.write(folder, summary);
            return RunReport.write(folder);
        }
    }
}
