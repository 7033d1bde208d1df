package org.wander.learn.diversity;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Briefing;
import org.wander.learn.Findings;
import org.wander.learn.Stage;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.model.Model;

/** Learns an update graph from one unbroken trace, letting every reading count for every edge that it bears on. */
public final class DiversityLearner implements TraceLearner {
    private static final int MAX_CANDIDATES = 12_000_000;
    private static final int MAX_CELLS = 40_000_000;
    private static final int CELLS_PER_WORK_STEP = 2;
    private static final double RANDOM_SHARE = 0.05;

    private final Trace trace;
    private final UniformRandomProvider random;
    private final Work work = new Work();
    private final int maxClasses;
    private final Experience experience;
    private final Investigation investigation;
    private IntList plan = new IntArrayList();
    private int planRevision;
    private int lastRevision;
    private int lastChange;
    private Stage stage = Stage.LEARNING;

    public DiversityLearner(Briefing briefing, Trace trace) {
        this.trace = trace;
        random = briefing.random();
        maxClasses = (int) Math.sqrt((double) MAX_CANDIDATES / briefing.actionCount());
        experience = new Experience(trace, 0);
        Graph graph = new Graph(briefing.actionCount(), briefing.sensorCount());
        investigation = new Investigation(new Theory(experience, graph, Noise.NONE, work), maxClasses);
    }

    @Override
    public void catchUp() {
        int from = experience.rows();
        if (stage == Stage.STUCK || experience.ticksBehind() == 0) {
            return;
        }
        while (experience.ticksBehind() > 0) {
            experience.advance();
            if (!plan.isEmpty() && plan.removeInt(0) != experience.action(experience.rows() - 1)) {
                plan.clear();
            }
        }
        investigation.absorb(from);
        Theory theory = investigation.theory();
        if (theory.revision() != lastRevision) {
            lastRevision = theory.revision();
            lastChange = experience.rows();
        }
        if (theory.graph().size() >= maxClasses || (long) theory.graph().size() * experience.rows() > MAX_CELLS) {
            stage = Stage.STUCK;
        } else {
            stage = isConfirmed() ? Stage.CONVERGED : Stage.LEARNING;
        }
    }

    private boolean isConfirmed() {
        Theory theory = investigation.theory();
        Graph graph = theory.graph();
        if (graph.openEdgeCount() > 0 || !investigation.isAudited() || experience.rows() < 2 * lastChange + 80) {
            return false;
        }
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            Odds odds = theory.odds(edge);
            if (!graph.defines(edge) && (odds.count() > 0 || odds.tally().matches() < Rehearsal.ENOUGH_MATCHES)) {
                return false;
            }
        }
        return Arrays.stream(theory.lineages().currentValues()).noneMatch(value -> value == Model.UNKNOWN);
    }

    @Override
    public int nextAction() {
        Theory theory = investigation.theory();
        if (experience.rows() > 0 && (plan.isEmpty() || planRevision != theory.revision())) {
            planRevision = theory.revision();
            IntList recent = new IntArrayList();
            for (int tick = Math.max(0, trace.length() - 3); tick < trace.length(); tick++) {
                recent.add(trace.action(tick));
            }
            if (!plan.isEmpty() || random.nextDouble() >= RANDOM_SHARE) {
                plan = new Planner(theory, random).plan(plan, recent);
            }
        }
        if (plan.isEmpty()) {
            for (int i = random.nextInt(4); i >= 0; i--) {
                plan.add(random.nextInt(trace.actionCount()));
            }
        }
        return plan.getInt(0);
    }

    @Override
    public Model model() {
        Model model = investigation.theory().model();
        return stage == Stage.CONVERGED ? model.minimal() : model;
    }

    @Override
    public Stage stage() {
        return stage;
    }

    @Override
    public Findings findings() {
        String evidence =
                switch (stage) {
                    case LEARNING -> "Some edges are still open or untested.";
                    case CONVERGED -> "Every edge has been tested, and every rival source ruled out.";
                    case STUCK -> "The world has too many classes of tests; try the states or auto learner.";
                };
        return new Findings(evidence, 0, 0, Map.of("repairs", (long) investigation.conflicts));
    }

    @Override
    public long work() {
        return work.done() / CELLS_PER_WORK_STEP;
    }
}
