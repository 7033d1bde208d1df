package org.wander.sweep.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.wander.run.Cadence;
import org.wander.scenario.PackedScenario;
import org.wander.sweep.runs.Design;
import org.wander.sweep.runs.Outcome;
import org.wander.sweep.runs.Runner;

/** A sweep as an executor has it. Each executor receives one copy, which all its tasks share. */
final class Errand implements Serializable {
    private static final long serialVersionUID = 1L;

    /** Long enough to outweigh a job's overhead, and short enough that little is lost with an executor. */
    private static final double BATCH_SECONDS = 1;

    private final PackedScenario scenario;
    private transient @Nullable Runner runner;

    Errand(PackedScenario scenario) {
        this.scenario = scenario;
    }

    /** Does the first run, and then more until the batch's time is up. Gives their outcomes, encoded. */
    List<byte[]> doSome(Iterator<Integer> runs) {
        Cadence timeLimit = Cadence.every(BATCH_SECONDS);
        List<byte[]> outcomes = new ArrayList<>();
        do {
            outcomes.add(outcomeOf(runs.next()).encode());
        } while (runs.hasNext() && !timeLimit.isDue());
        return outcomes;
    }

    private Outcome outcomeOf(int run) {
        try {
            return runner().run(run).orElseThrow();
        } catch (OutOfMemoryError e) {
            return Runner.outOfMemory(run);
        }
    }

    private synchronized Runner runner() {
        if (runner == null) {
            runner = new Runner(new Design(scenario.unpack()));
        }
        return runner;
    }
}
