package org.wander.sweep.runs;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.wander.model.InputException;
import org.wander.report.chart.Measure;
import org.wander.scenario.Assembly;
import org.wander.scenario.RobotSpec;
import org.wander.scenario.Scenario;
import org.wander.sim.CurvePoint;
import org.wander.sim.Robot;
import org.wander.sim.RobotListener;
import org.wander.sim.RobotResult;
import org.wander.sim.Simulation;
import org.wander.sim.Status;

/** Does single runs of a sweep, on any number of threads and on any machine. It writes nothing. */
public final class Runner implements AutoCloseable {
    private final Design design;
    private final Set<Simulation> underWay = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;

    public Runner(Design design) {
        this.design = design;
    }

    /**
     * Builds a robot in each type of world, which starts no program, and says whether all are simulated.
     *
     * @throws InputException if not one of the sweep's robots can be built
     */
    boolean rehearse() {
        Set<String> builtTypes = new HashSet<>();
        Optional<InputException> firstProblem = Optional.empty();
        boolean allSimulated = true;
        for (Cell cell : design.cells()) {
            String type = cell.robot().world().type();
            if (builtTypes.contains(type)) {
                continue;
            }
            try (Simulation simulation =
                    assemble(design.scenario(), cell, cell.robot().name())) {
                allSimulated &= simulation.robots().getFirst().isSimulated();
                builtTypes.add(type);
            } catch (InputException e) {
                firstProblem = firstProblem.or(() -> Optional.of(e));
            } catch (RuntimeException | OutOfMemoryError _) {
                // The cell's own runs will meet this again, and record it.
            }
        }
        if (builtTypes.isEmpty() && firstProblem.isPresent()) {
            throw firstProblem.get();
        }
        return allSimulated;
    }

    /** The run's outcome, which may be a failure, or nothing if the runner was closed first. */
    public Optional<Outcome> run(int run) {
        Outcome outcome;
        try {
            outcome = simulate(run);
        } catch (InputException e) {
            outcome = Outcome.failure(run, String.valueOf(e.getMessage()));
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            outcome = Outcome.failure(run, e.toString());
        }
        return closed ? Optional.empty() : Optional.of(outcome);
    }

    /** The outcome to record for a run that has thrown an {@link OutOfMemoryError}. */
    public static Outcome outOfMemory(int run) {
        return Outcome.failure(run, "It ran out of memory.");
    }

    private Outcome simulate(int run) {
        Scenario seeded = design.scenario().with(Scenario.SEED, Long.toString(design.seedOf(run)));
        Simulation simulation = assemble(seeded, design.cellOf(run), design.robotNameOf(run));
        try (simulation) {
            underWay.add(simulation);
            Robot robot = simulation.robots().getFirst();
            Changes curve = new Changes();
            robot.addListener(curve);
            simulation.start();
            while (simulation.isRunning() && !closed) {
                simulation.tick();
            }
            robot.closingPoint().ifPresent(curve::scored);
            return outcome(run, robot, design.rankInCell(run) < Outcome.MAX_CURVES_PER_CELL ? curve.points : List.of());
        } finally {
            underWay.remove(simulation);
        }
    }

    private Simulation assemble(Scenario scenario, Cell cell, String name) {
        RobotSpec spec = design.robot(cell);
        return new Simulation(
                List.of(Assembly.robot(scenario, spec, name, Assembly.worldOrCopies(scenario, spec, name))));
    }

    private Outcome outcome(int run, Robot robot, List<CurvePoint> curve) {
        RobotResult result = robot.result();
        boolean metGoal = design.scenario().until().isMetBy(result);
        List<String> notes = new ArrayList<>(result.notes());
        if (!metGoal && result.status() != Status.FAILED) {
            notes.add(result.findings().evidence());
        }
        notes.addAll(robot.world().warnings());
        return new Outcome(
                run,
                result.status(),
                metGoal,
                result.ticks(),
                new Outcome.Learned(
                        result.exact() != null,
                        result.exactAt(),
                        result.accuracy(),
                        result.modelKind(),
                        result.modelSize(),
                        result.findings().noise()),
                result.findings().counts(),
                String.join(" ", notes),
                result.seconds(),
                curve);
    }

    /** Abandons the runs that are under way, and ends their programs. */
    @Override
    public void close() {
        closed = true;
        // Each program is given a moment to exit by itself, so they are all given it at once.
        List<CompletableFuture<Void>> endings = underWay.stream()
                .map(simulation -> CompletableFuture.runAsync(simulation::close, Thread::startVirtualThread))
                .toList();
        endings.forEach(CompletableFuture::join);
    }

    /** Keeps the points at which a curve changes, and its last. */
    private static final class Changes implements RobotListener {
        private final List<CurvePoint> points = new ArrayList<>();

        @Override
        public void scored(CurvePoint point) {
            int last = points.size() - 1;
            if (last > 0 && areLevel(points.get(last - 1), points.get(last))) {
                points.remove(last);
            }
            points.add(point);
        }

        private static boolean areLevel(CurvePoint earlier, CurvePoint later) {
            return Stream.of(Measure.values())
                    .allMatch(measure -> Double.compare(measure.of(earlier), measure.of(later)) == 0);
        }
    }
}
