package org.wander.verify;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Advice;
import org.wander.learn.Whereabouts;
import org.wander.learn.testing.Demands;
import org.wander.learn.testing.Folding;
import org.wander.learn.testing.Tester;
import org.wander.learn.testing.Thoroughness;
import org.wander.model.InputException;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.text.Words;
import org.wander.verify.Verification.Failure;
import org.wander.world.RestartException;
import org.wander.world.World;
import org.wander.world.WorldException;

/** Finds a world's place in a model and runs the {@link Tester}. After a miss it finds the place again, and goes on. */
public final class Verifier {
    /** A fault is met again and again, and each time costs moves. */
    private static final int MOST_MISSES = 20;

    private record Symptom(String action, List<String> expected, List<String> actual) {
        Symptom(Failure failure) {
            this(failure.lastAction(), failure.expected(), failure.actual());
        }
    }

    private final Subject subject;
    private final Model model;
    private final Demands demands;
    private final UniformRandomProvider random;
    private final Map<Symptom, Failure> failures = new LinkedHashMap<>();
    private @Nullable Tester tester;

    /** The world may be in any state. It stays open. */
    public Verifier(
            LabelledModel labelled,
            World world,
            Thoroughness thoroughness,
            Advice advice,
            long maxMoves,
            UniformRandomProvider random) {
        if (labelled.model().unknownEdges() > 0) {
            throw new InputException(
                    "the model is unfinished, so a world cannot be tested against it; to finish it, use it as start-from");
        }
        subject = new Subject(world, labelled, maxMoves);
        model = labelled.model() instanceof MealyMachine machine ? machine.withoutDuplicates() : labelled.model();
        demands = Demands.ofGivenModel(thoroughness, subject.inModelsNumbers(advice));
        this.random = random;
    }

    public Verification run() {
        try {
            for (int misses = 0; misses < MOST_MISSES; misses++) {
                int firstTick = subject.trace.length();
                Optional<Tester> passed = findPlace().map(this::testerAt).filter(this::passes);
                if (passed.isPresent()) {
                    return conclusion(passed.get());
                }
                record(new Shortening(subject, model, firstTick));
            }
            return result(false, "The tests stopped at " + MOST_MISSES + " misses, so there may be more differences.");
        } catch (WorldException | RestartException e) {
            return result(false, String.valueOf(e.getMessage()));
        }
    }

    private Optional<Model> findPlace() {
        Whereabouts whereabouts = Whereabouts.since(subject.trace.length(), model, subject.trace);
        for (Optional<int[]> question = whereabouts.question();
                question.isPresent();
                question = whereabouts.question()) {
            for (int action : question.get()) {
                if (!whereabouts.hear(subject.take(action))) {
                    return Optional.empty();
                }
            }
        }
        return Optional.of(whereabouts.model());
    }

    private Tester testerAt(Model place) {
        Model reachable = place instanceof MealyMachine ? place.minimal() : place;
        if (tester == null || !tester.resumeFrom(reachable)) {
            tester = new Tester(reachable, Folding.NONE, demands, subject.trace, random);
        }
        return tester;
    }

    private boolean passes(Tester running) {
        while (!(failures.isEmpty() ? running.hasPassed() : running.hasRunItsSuite())) {
            if (!running.observe(subject.take(running.nextAction()))) {
                return false;
            }
        }
        return true;
    }

    private void record(Shortening shortening) {
        Failure stretch = shortening.stretch();
        // It is kept first, since the world may fail during a replay.
        if (failures.putIfAbsent(new Symptom(stretch), stretch) == null) {
            shortening.replay().ifPresent(replayed -> failures.put(new Symptom(stretch), replayed));
        }
    }

    private Verification conclusion(Tester passed) {
        if (!failures.isEmpty()) {
            return result(true, "The other tests passed.");
        }
        int reached = model instanceof MealyMachine ? passed.model().minimal().size() : model.size();
        if (reached == model.size()) {
            return result(true, passed.assurance());
        }
        return result(
                2 * reached > model.size(),
                "Only " + Words.number(reached) + " of the model's " + Words.count(model.size(), "state")
                        + " stayed within reach; to test the rest, give both an action that restarts. For those: "
                        + passed.assurance());
    }

    private Verification result(boolean isFinished, String remark) {
        return new Verification(
                failures.values().stream().distinct().toList(), isFinished, subject.trace.length(), remark);
    }
}
