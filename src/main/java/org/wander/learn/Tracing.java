package org.wander.learn;

import java.util.function.BiFunction;
import org.wander.model.Model;
import org.wander.text.Words;

/** Makes a {@link Learner} of a {@link TraceLearner}, by keeping the trace for it. */
public final class Tracing implements Resilient {
    private final Trace trace;
    private final TraceLearner learner;

    public Tracing(Briefing briefing, BiFunction<Briefing, Trace, TraceLearner> factory) {
        trace = new Trace(briefing.actionCount(), briefing.sensorCount());
        learner = factory.apply(briefing, trace);
    }

    @Override
    public int nextAction() {
        return learner.nextAction();
    }

    @Override
    public void observe(int action, int[] reading) {
        trace.add(action, reading);
        learner.catchUp();
    }

    @Override
    public void loseTrack() {
        trace.addBreak();
        learner.catchUp();
    }

    @Override
    public Model model() {
        return learner.model();
    }

    @Override
    public Stage stage() {
        return isOutOfRoom() ? Stage.STUCK : learner.stage();
    }

    @Override
    public Findings findings() {
        Findings findings = learner.findings();
        if (!isOutOfRoom()) {
            return findings;
        }
        String reason = "It stopped learning after " + Words.count(trace.length(), "move") + " and "
                + Words.count(trace.distinctReadings(), "different reading") + ", which is all that it can remember.";
        return new Findings(reason, findings.noise(), findings.slips(), findings.counts());
    }

    private boolean isOutOfRoom() {
        return learner.stage() == Stage.LEARNING && trace.isFull();
    }
}
