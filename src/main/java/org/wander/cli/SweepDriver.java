package org.wander.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import org.wander.run.Interruption;
import org.wander.run.Shell;
import org.wander.scenario.Setting;
import org.wander.sweep.Sweep;
import org.wander.sweep.report.Results;
import org.wander.sweep.report.SweepTable;
import org.wander.text.Words;
import picocli.CommandLine.Option;

/** Takes a new or resumed sweep to its end on the command line, and holds the options that both have. */
final class SweepDriver {
    private static final Setting<Integer> JOBS = Setting.integer("jobs", "Runs to do at once", 1, 4096);

    @Option(names = "--seeds", paramLabel = "N", description = "How many seeds a sweep runs in all.")
    private @Nullable String seeds;

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description = "How many runs a sweep does at once (default: all cores).")
    private @Nullable String jobs;

    @Nullable
    String seeds() {
        return seeds;
    }

    boolean hasOptions() {
        return seeds != null || jobs != null;
    }

    /** It opens the sweep only once the options are known to be good. */
    int drive(IOSupplier<Sweep> opening, PrintWriter out, PrintWriter err) throws IOException {
        Integer jobCount = jobs == null ? null : JOBS.parse(List.of(jobs));
        Sweep sweep = opening.get();
        String resume = Shell.line(List.of("resume", sweep.folder().toString()));
        try (Interruption _ = new Interruption(sweep::stop, () -> {});
                Progress progress = new Progress(err);
                sweep) {
            if (sweep.doneCount() > 0) {
                progress.say("Going on from " + share(sweep) + ".");
            }
            Results results = sweep.toEnd(
                    jobCount,
                    progress::say,
                    () -> progress.update((double) sweep.doneCount() / sweep.runCount(), share(sweep)));
            progress.close();
            out.println(SweepTable.render(results));
            out.println("runs.csv, the charts and report.html are in " + sweep.folder());
            if (!results.isComplete()) {
                progress.say("Stopped and saved at " + share(sweep) + ". To go on: " + resume);
            }
            if (results.failed() > 0) {
                return ExitCodes.FAILED;
            }
            return results.isComplete() && results.fellShort() == 0 ? ExitCodes.OK : ExitCodes.FELL_SHORT;
        } catch (IOException e) {
            throw new IOException(
                    "the sweep in " + sweep.folder() + " cannot go on: " + Problems.describe(e)
                            + ". Its finished runs are safe; once that is mended, go on with: " + resume,
                    e);
        }
    }

    private static String share(Sweep sweep) {
        return Words.number(sweep.doneCount()) + " of " + Words.count(sweep.runCount(), "run");
    }
}
