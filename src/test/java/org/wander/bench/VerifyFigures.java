package org.wander.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.wander.format.MachineFiles;
import org.wander.learn.Advice;
import org.wander.learn.steps.Trial;
import org.wander.learn.testing.Thoroughness;
import org.wander.model.Comparison;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.sim.RobotResult;
import org.wander.verify.Verification;
import org.wander.verify.Verifier;
import org.wander.world.ModelWorld;

/** How many single faults {@code verify} catches, and what a pass costs. */
public record VerifyFigures(Path folder, long firstSeed) {
    private static final int FAULTS = 20;
    private static final int MOST_STATES = 100;

    String figures() throws IOException {
        int machines = 0;
        int caught = 0;
        int passed = 0;
        double logShare = 0;
        List<Integer> lengths = new ArrayList<>();
        for (Path file : MachineFigures.files(folder)) {
            LabelledModel model = MachineFiles.read(file).model();
            if (model.model().size() > MOST_STATES || model.sensors().size() > 1) {
                continue;
            }
            machines++;
            Verification right = verify(model, model, firstSeed);
            passed += right.hasPassed() ? 1 : 0;
            logShare += Math.log(
                    right.moves() / Subject.file(file).run(firstSeed, 1).median(RobotResult::ticks));
            Random random = new Random(firstSeed);
            for (int i = 0; i < FAULTS; i++) {
                List<Verification.Failure> failures = verify(model, withOneFault(model, random), firstSeed + i)
                        .failures();
                caught += failures.isEmpty() ? 0 : 1;
                failures.stream()
                        .limit(1)
                        .forEach(failure -> lengths.add(failure.actions().size()));
            }
        }
        Collections.sort(lengths);
        return String.format(
                        Locale.ROOT,
                        "It caught %d of %d faults, with a first sequence of %d actions (median). It passed %d of %d right machines, in %.0f%% of the moves that learning and testing take (geometric mean).",
                        caught,
                        FAULTS * machines,
                        lengths.get(lengths.size() / 2),
                        passed,
                        machines,
                        100 * Math.exp(logShare / machines))
                + "\n";
    }

    /** The machine in a random state, with one wrong target or reading that can be reached and that matters. */
    public static LabelledModel withOneFault(LabelledModel labelled, Random random) {
        MealyMachine machine = (MealyMachine) labelled.model();
        int actions = machine.actionCount();
        while (true) {
            int[] targets = new int[machine.size() * actions];
            int[] outputs = new int[targets.length];
            Arrays.setAll(targets, edge -> machine.next(edge / actions, edge % actions));
            Arrays.setAll(outputs, edge -> machine.output(edge / actions, edge % actions, 0));
            if (random.nextBoolean()) {
                targets[random.nextInt(targets.length)] = random.nextInt(machine.size());
            } else {
                outputs[random.nextInt(targets.length)] =
                        random.nextInt(labelled.values().size());
            }
            int state = random.nextInt(machine.size());
            MealyMachine faulty = new MealyMachine(actions, 1, targets, outputs, state);
            if (!Comparison.agree(faulty, machine.withCurrent(state))) {
                return labelled.with(faulty);
            }
        }
    }

    public static Verification verify(LabelledModel model, LabelledModel world, long seed) {
        return new Verifier(
                        model, new ModelWorld(world), Thoroughness.LIGHT, Advice.NONE, 10_000_000, Trial.random(seed))
                .run();
    }
}
