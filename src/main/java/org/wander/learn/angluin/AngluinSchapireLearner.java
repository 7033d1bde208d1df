package org.wander.learn.angluin;

import static org.wander.learn.steps.Step.give;

import java.util.Map;
import org.wander.learn.Briefing;
import org.wander.learn.Stage;
import org.wander.learn.Teacher;
import org.wander.learn.UnsuitableWorldException;
import org.wander.learn.steps.SequentialLearner;
import org.wander.learn.steps.Step;
import org.wander.model.MealyMachine;
import org.wander.model.Model;

/**
 * Angluin's L* (1987) as improved in Schapire's doctoral thesis (1991): each counterexample adds one suffix, found by
 * binary search, and at least one state. It needs a teacher, who resets the world before every query.
 */
public final class AngluinSchapireLearner extends SequentialLearner {
    private final Teacher teacher;
    private final Readings readings;
    private final ObservationTable table;

    /** The readings since the last reset. Each query is one act, so they are those of the actions taken. */
    private int[] answer = new int[1];

    private MealyMachine conjecture;
    private int conjectureSize;
    private long queries;
    private long resets;
    private long counterexamples;

    public AngluinSchapireLearner(Briefing briefing, Teacher teacher, int maxStates) {
        super(briefing);
        this.teacher = teacher;
        this.readings = new Readings(briefing.sensorCount());
        this.table = new ObservationTable(briefing.actionCount(), maxStates, new ResetQueries(), readings);
        this.conjecture = MealyMachine.blank(briefing.actionCount(), briefing.sensorCount());
        this.queries = body.countedBefore("queries");
        this.resets = body.countedBefore("resets");
        this.counterexamples = body.countedBefore("counterexamples");
    }

    @Override
    protected Step<String> learn() {
        return table.close().thenUse(closed -> {
            // A counterexample that adds no state was none: the world and the teacher disagree.
            if (closed.size() == conjectureSize) {
                throw new UnsuitableWorldException("The readings disagree with the teacher, so this world is noisy or"
                        + " has changed. The angluin-schapire learner cannot allow for that: use the auto learner.");
            }
            conjecture = closed;
            conjectureSize = closed.size();
            return teacher.counterexample(closed)
                    .map(z -> {
                        counterexamples++;
                        return table.addSuffixOf(z).then(this::learn);
                    })
                    .orElseGet(this::finish);
        });
    }

    /** Ending at the start keeps the whole machine in the model, even if the last query fell into a trap. */
    private Step<String> finish() {
        reset();
        return give("The teacher found no counterexample.");
    }

    private void reset() {
        teacher.reset();
        resets++;
    }

    @Override
    protected void follow(int action, int[] reading) {
        answer[taken()] = readings.numberOf(reading);
    }

    @Override
    public Model model() {
        MealyMachine model = conjecture.withCurrent(actionsTaken().reduce(0, conjecture::next));
        return stage() == Stage.CONVERGED ? model.minimal() : model;
    }

    @Override
    protected Map<String, Long> counts() {
        return Map.of("queries", queries, "resets", resets, "counterexamples", counterexamples);
    }

    private final class ResetQueries implements Queries {
        @Override
        public int[] begin(int[] word) {
            queries++;
            reset();
            if (answer.length < word.length) {
                answer = new int[word.length];
            }
            return word;
        }

        @Override
        public int[] answer() {
            return answer;
        }
    }
}
