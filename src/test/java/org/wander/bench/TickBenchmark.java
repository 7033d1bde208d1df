package org.wander.bench;

import java.util.Collection;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.wander.scenario.Assembly;
import org.wander.sim.Simulation;
import org.wander.text.Table;
import org.wander.text.Words;
import sim.engine.SimState;

/** The tick rate of a converged robot, beside that of a MASON agent that does nothing. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 4, time = 1)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class TickBenchmark {
    private static final String EMPTY = "empty MASON agent";
    private static final int TICKS_TO_CONVERGE = 50_000;

    @Param({EMPTY, "little-prince", "car-radio", "grid", "rubiks-cube", "register"})
    public String world;

    private SimState state;

    @Setup
    public void converge() {
        if (world.equals(EMPTY)) {
            state = new SimState(0);
            state.start();
            state.schedule.scheduleRepeating(_ -> {});
            return;
        }
        Simulation simulation = Assembly.simulation(Subject.of(world, world, "until", "max-ticks", "max-ticks", "1e15")
                .scenario());
        simulation.start();
        for (int tick = 0; tick < TICKS_TO_CONVERGE; tick++) {
            simulation.tick();
        }
        state = simulation;
    }

    @Benchmark
    public boolean tick() {
        return state.schedule.step(state);
    }

    static String figures() throws RunnerException {
        Collection<RunResult> results = new Runner(new OptionsBuilder()
                        .include(TickBenchmark.class.getName())
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .run();
        List<RunResult> rows = List.copyOf(results);
        double empty = rate(rows.getFirst());
        return Docs.markdown(Table.of(rows)
                .text("Agent", row -> row.getParams().getParam("world"))
                .number("Million ticks a second", row -> Docs.times(rate(row)))
                .number("Share of the empty agent's", row -> Words.percent(rate(row) / empty))
                .build());
    }

    private static double rate(RunResult result) {
        return result.getPrimaryResult().getScore();
    }
}
