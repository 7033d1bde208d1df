package org.wander.learn.visible;

import static org.wander.learn.steps.Step.act;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.wander.learn.Briefing;
import org.wander.learn.UnsuitableWorldException;
import org.wander.learn.steps.PredictionWalk;
import org.wander.learn.steps.SequentialLearner;
import org.wander.learn.steps.Step;
import org.wander.model.Model;
import org.wander.model.UpdateGraph;
import org.wander.text.Words;

/**
 * Learns a world in which every variable has a sensor, by planned experiments (figure 4.2 of Schapire's thesis). With
 * n variables and |B| actions it needs at most |B|n experiments (theorem 15) and |B|n^2 moves (theorem 17).
 */
public final class VisibleLearner extends SequentialLearner {
    /** How the next experiment is chosen. */
    public enum Experiments {
        /** By PLAN-EXP. */
        PLANNED,
        /** One random action at a time, to show what planning is worth. */
        RANDOM
    }

    private static final int CHECKS_PER_EDGE = 10;

    private final Experiments choice;
    private final List<CandidateSets> candidates;

    /** Variables that have never differed share a block, and one class of the model. */
    private final Partition alike;

    private final int[] values;
    private long experiments;
    private boolean finished;

    public VisibleLearner(Briefing briefing, Experiments choice) {
        super(briefing);
        int variableCount = briefing.sensorCount();
        this.choice = choice;
        this.candidates = Stream.generate(() -> new CandidateSets(variableCount))
                .limit(briefing.actionCount())
                .toList();
        this.alike = new Partition(variableCount);
        this.values = new int[variableCount];
        this.experiments = body.countedBefore("experiments");
        Arrays.fill(values, Model.UNKNOWN);
    }

    @Override
    protected Step<String> learn() {
        alike.split(values);
        return ExperimentPlanner.plan(candidates, values)
                .map(plan -> choice == Experiments.PLANNED ? plan : body.randomActions(1))
                .map(plan -> experiment(plan).then(this::learn))
                .orElseGet(this::checkAssumptions);
    }

    private Step<?> experiment(int[] plan) {
        experiments++;
        int last = plan[plan.length - 1];
        return act(Arrays.copyOf(plan, plan.length - 1)).thenDo(() -> {
            int[] before = body.senseAll().clone();
            alike.split(before);
            return act(last).thenRun(() -> require(candidates.get(last).shrink(before, body.senseAll())));
        });
    }

    /** Any candidates left over can never differ again, so it does not matter which one the model takes. */
    private Step<String> checkAssumptions() {
        return PredictionWalk.check(body, model(), CHECKS_PER_EDGE).map(walk -> {
            require(!walk.failed());
            finished = true;
            return "No useful experiment is left, which proves the model if every variable is visible; "
                    + walk.evidence();
        });
    }

    private static void require(boolean explained) {
        if (!explained) {
            throw new UnsuitableWorldException("The visible learner needs each sensor to take the value that some"
                    + " sensor just had, but this world has hidden variables or noise. Use the auto learner.");
        }
    }

    @Override
    protected void follow(int action, int[] reading) {
        System.arraycopy(reading, 0, values, 0, values.length);
    }

    @Override
    public Model model() {
        int[] members =
                IntStream.range(0, alike.blockCount()).map(alike::firstMember).toArray();
        int[][] sources = candidates.stream()
                .map(sets -> Arrays.stream(members)
                        .map(sets::anyCandidate)
                        .map(alike::blockOf)
                        .toArray())
                .toArray(int[][]::new);
        UpdateGraph graph = new UpdateGraph(
                sources,
                IntStream.range(0, values.length).map(alike::blockOf).toArray(),
                Arrays.stream(members).map(member -> values[member]).toArray());
        return finished ? graph.minimal() : graph;
    }

    @Override
    protected String progress() {
        return "It has told " + Words.number(alike.blockCount()) + " of " + Words.count(values.length, "variable")
                + " apart.";
    }

    @Override
    protected Map<String, Long> counts() {
        return Map.of("experiments", experiments, "senses", body.senses());
    }
}
