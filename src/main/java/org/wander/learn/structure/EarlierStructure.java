package org.wander.learn.structure;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import org.wander.learn.Briefing.Prior;
import org.wander.learn.Findings;
import org.wander.learn.Stage;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.learn.Whereabouts;
import org.wander.model.Model;

/** Finds the world's place in an earlier model of parts or of a controller. It gives up at the first miss. */
final class EarlierStructure implements TraceLearner {
    private final Trace trace;
    private final Prior prior;
    private Whereabouts whereabouts;
    private IntList plan = new IntArrayList();
    private boolean isPlaced;
    private int seen;
    private boolean isRefuted;

    EarlierStructure(Trace trace, Prior prior) {
        this.trace = trace;
        this.prior = prior;
        seen = trace.length();
        whereabouts = Whereabouts.since(seen, prior.model(), trace);
    }

    @Override
    public void catchUp() {
        for (; seen < trace.length(); seen++) {
            isRefuted |= !whereabouts.hear(seen);
        }
        if (trace.breaksBefore(seen)) {
            whereabouts = Whereabouts.since(seen, prior.model(), trace);
            isPlaced = false;
            plan.clear();
        }
    }

    @Override
    public int nextAction() {
        if (plan.isEmpty() && !isPlaced) {
            plan = new IntArrayList(whereabouts.question().orElse(new int[0]));
            isPlaced = plan.isEmpty();
        }
        return isPlaced ? NO_QUESTION : plan.removeInt(0);
    }

    @Override
    public Model model() {
        return whereabouts.model();
    }

    @Override
    public Stage stage() {
        return isRefuted ? Stage.STUCK : Stage.LEARNING;
    }

    @Override
    public Findings findings() {
        return Findings.of("Unfinished: it was finding its place in an earlier model.");
    }
}
