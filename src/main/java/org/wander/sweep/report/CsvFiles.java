package org.wander.sweep.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.wander.report.chart.Band;
import org.wander.report.chart.Line;
import org.wander.report.chart.Measure;
import org.wander.report.chart.Quartiles;
import org.wander.sweep.runs.Cell;
import org.wander.sweep.runs.Design;
import org.wander.sweep.runs.Outcome;
import org.wander.sweep.runs.OutcomeLog;
import org.wander.text.Words;

/** A sweep's figures for other programs: each run's, each cell's, and those behind the curves. */
final class CsvFiles {
    static final String RUNS = "runs.csv";
    static final String MEDIANS = "medians.csv";
    static final String CURVES = "curves.csv";

    private static final List<String> RUN_COLUMNS = List.of(
            "seed",
            "status",
            "ticks",
            "exact",
            "exact_at",
            "accuracy",
            "model_kind",
            "model_size",
            "estimated_noise",
            "assisted");
    private static final List<String> MEDIAN_COLUMNS = List.of(
            "runs", "learned", "failed", "moves_q1", "moves_median", "moves_q3", "ticks", "model_size", "seconds");
    private static final List<String> CURVE_COLUMNS =
            List.of("tick", "accuracy_q1", "accuracy", "accuracy_q3", "model_size_q1", "model_size", "model_size_q3");
    private static final String NOTE = "note";

    private final Path folder;
    private final Design design;
    private final SettingColumns settings;

    CsvFiles(Path folder, Design design) {
        this.folder = folder;
        this.design = design;
        List<String> taken = new ArrayList<>(List.of(NOTE));
        List.of(RUN_COLUMNS, MEDIAN_COLUMNS, CURVE_COLUMNS).forEach(taken::addAll);
        this.settings = new SettingColumns(design, taken);
    }

    /** Writes a row for each finished run. */
    void writeRuns(OutcomeLog log) throws IOException {
        List<String> counts = log.countNames();
        Csv.write(folder.resolve(RUNS), csv -> {
            csv.addAll(settings.leadingNames()).addAll(RUN_COLUMNS);
            csv.addAll(counts.stream()
                    .map(name -> SettingColumns.plain("n_" + name))
                    .toList());
            csv.addAll(settings.otherNames()).add(NOTE).endRow();
            for (int cell = 0; cell < design.cells().size(); cell++) {
                writeCell(csv, cell, log, counts);
            }
        });
    }

    private void writeCell(Csv csv, int number, OutcomeLog log, List<String> counts) throws IOException {
        Cell cell = design.cells().get(number);
        List<String> swept = settings.sweptValues(cell);
        List<String> others = settings.otherValues(cell);
        boolean assisted = cell.isAssisted();
        log.forEach(design.runsOf(number), outcome -> {
            csv.add(design.robotNameOf(outcome.run())).addAll(swept);
            csv.add(design.seedOf(outcome.run()), outcome.status().label(), outcome.ticks());
            addModel(csv, outcome);
            csv.add(assisted).addAll(counts.stream().map(outcome.counts()::get).toList());
            csv.addAll(others).add(Words.oneLine(outcome.note())).endRow();
        });
    }

    private static void addModel(Csv csv, Outcome outcome) throws IOException {
        Outcome.Learned model = outcome.model();
        if (model == null) {
            csv.add("", "", "", "", "", "");
        } else {
            csv.add(model.inspected() ? model.exactAt() != null : "", model.exactAt());
            csv.add(model.accuracy(), model.kind(), model.size(), model.noise());
        }
    }

    void writeMedians(List<Tally> tallies) throws IOException {
        Csv.write(folder.resolve(MEDIANS), csv -> {
            csv.addAll(settings.leadingNames()).addAll(MEDIAN_COLUMNS).endRow();
            for (Tally tally : tallies) {
                addCell(csv, tally.cell()).add(tally.runs(), tally.learned(), tally.failed());
                addQuartiles(csv, tally.moves());
                csv.add(tally.medianTicks(), tally.medianModelSize(), tally.medianSeconds())
                        .endRow();
            }
        });
    }

    void writeCurves(Map<Cell, Line> lines) throws IOException {
        Csv.write(folder.resolve(CURVES), csv -> {
            csv.addAll(settings.leadingNames()).addAll(CURVE_COLUMNS).endRow();
            for (Map.Entry<Cell, Line> line : lines.entrySet()) {
                for (long tick : line.getValue().accuracy().steps().keySet()) {
                    addCell(csv, line.getKey()).add(tick);
                    for (Measure measure : List.of(Measure.ACCURACY, Measure.MODEL_SIZE)) {
                        Band band = line.getValue().band(measure);
                        addQuartiles(csv, band.steps().floorEntry(tick).getValue());
                    }
                    csv.endRow();
                }
            }
        });
    }

    private Csv addCell(Csv csv, Cell cell) throws IOException {
        return csv.add(cell.robot().name()).addAll(settings.sweptValues(cell));
    }

    private static void addQuartiles(Csv csv, Quartiles quartiles) throws IOException {
        csv.add(quartiles.lower(), quartiles.median(), quartiles.upper());
    }
}
