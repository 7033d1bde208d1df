package org.wander.learn.angluin;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Map;
import java.util.stream.IntStream;
import org.wander.learn.Advice;
import org.wander.learn.Briefing;
import org.wander.learn.Stage;
import org.wander.learn.Trace;
import org.wander.learn.UnsuitableWorldException;
import org.wander.learn.steps.SequentialLearner;
import org.wander.learn.steps.Step;
import org.wander.learn.testing.Demands;
import org.wander.learn.testing.Folding;
import org.wander.learn.testing.Tester;
import org.wander.learn.testing.Thoroughness;
import org.wander.model.MealyMachine;
import org.wander.model.Model;

/**
 * The {@link AngluinSchapireLearner}'s algorithm for a device. The reset is one of its actions, and costs a move like any
 * other. The {@link Tester} is the teacher.
 */
public final class ResettingLearner extends SequentialLearner {
    private final Advice advice;
    private final int reset;
    private final Trace trace;
    private final Readings readings;
    private final ObservationTable table;

    /** The actions since the last reset, and their readings. */
    private final IntArrayList word = new IntArrayList();

    private final IntArrayList answer = new IntArrayList();
    private MealyMachine conjecture;
    private int conjectureSize;
    private long queries;
    private long counterexamples;

    public ResettingLearner(Briefing briefing, int maxStates) {
        super(briefing);
        advice = briefing.advice();
        reset = advice.costs().reset();
        trace = new Trace(briefing.actionCount(), briefing.sensorCount(), advice.costs());
        readings = new Readings(briefing.sensorCount());
        table = new ObservationTable(briefing.actionCount(), maxStates, new DeviceQueries(), readings);
        conjecture = MealyMachine.blank(briefing.actionCount(), briefing.sensorCount());
    }

    @Override
    protected Step<String> learn() {
        return table.close().thenUse(closed -> {
            if (closed.size() == conjectureSize) {
                throw new UnsuitableWorldException(
                        "The same actions after a reset have read differently, so it is not a"
                                + " reset, or the world is noisy. The angluin-schapire learner cannot allow for that: use the auto"
                                + " learner.");
            }
            conjecture = closed;
            conjectureSize = closed.size();
            return Step.act(reset).then(this::test);
        });
    }

    private Step<String> test() {
        Demands demands = new Demands(Thoroughness.NORMAL, 0, trace.length(), false, advice);
        Tester tester = new Tester(conjecture.minimal(), Folding.NONE, demands, trace, body.random());
        boolean[] hasMissed = {false};
        return Step.repeatWhile(
                        () -> !hasMissed[0] && !tester.hasPassed(),
                        () -> Step.act(tester.nextAction())
                                .thenRun(() -> hasMissed[0] = !tester.observe(trace.length() - 1)))
                .then(() -> hasMissed[0] ? mend() : Step.give(tester.assurance()));
    }

    /** A reset that read wrongly is itself the end of the counterexample. */
    private Step<String> mend() {
        counterexamples++;
        int start = trace.length() - 1;
        while (trace.action(start - 1) != reset) {
            start--;
        }
        return table.addSuffixOf(IntStream.range(start, trace.length())
                        .map(trace::action)
                        .toArray())
                .then(this::learn);
    }

    @Override
    protected void follow(int action, int[] reading) {
        trace.add(action, reading);
        if (taken() == 0 && action == reset) {
            word.clear();
            answer.clear();
        } else {
            word.add(action);
            answer.add(readings.numberOf(reading));
        }
    }

    @Override
    public Model model() {
        MealyMachine model = conjecture.withCurrent(word.intStream().reduce(0, conjecture::next));
        return stage() == Stage.CONVERGED ? model.minimal() : model;
    }

    @Override
    protected Map<String, Long> counts() {
        return Map.of("queries", queries, "counterexamples", counterexamples);
    }

    private final class DeviceQueries implements Queries {
        @Override
        public int[] begin(int[] query) {
            queries++;
            return ObservationTable.concat(new int[] {reset}, query, 0);
        }

        @Override
        public int[] answer() {
            return answer.elements();
        }
    }
}
