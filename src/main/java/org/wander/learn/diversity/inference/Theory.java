package org.wander.learn.diversity.inference;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import org.wander.learn.Work;
import org.wander.model.UpdateGraph;

/** One explanation of the experience: a graph, the lineages that it implies, and the odds on each of its edges. */
public final class Theory {
    private static final double RULED_OUT = 0.01;

    private final Experience experience;
    private final Work work;
    private final Lineages lineages;
    private final Rules rules;
    private final List<EdgePosterior> odds = new ArrayList<>();
    private DraftGraph graph;
    private NoiseAssumption noise;

    private boolean guessesIdle;
    private int revision;
    private int retraces;

    public Theory(Experience experience, DraftGraph graph, NoiseAssumption noise, Work work) {
        this.experience = experience;
        this.graph = graph;
        this.noise = noise;
        this.work = work;
        lineages = new Lineages(experience, graph, noise, work);
        rules = new Rules(work);
        forgetOdds();
    }

    public Experience experience() {
        return experience;
    }

    public DraftGraph graph() {
        return graph;
    }

    public Lineages lineages() {
        return lineages;
    }

    public NoiseAssumption noise() {
        return noise;
    }

    Rules rules() {
        return rules;
    }

    public Work work() {
        return work;
    }

    public EdgePosterior odds(int edge) {
        return odds.get(edge);
    }

    /** From now on, expects actions to leave classes alone, as in a puzzle whose moves each turn one part. */
    void guessIdle() {
        guessesIdle = true;
    }

    boolean guessesIdle() {
        return guessesIdle;
    }

    /** Goes up whenever the graph changes. */
    public int revision() {
        return revision;
    }

    /** Goes up whenever the cells are numbered anew. */
    int retraces() {
        return retraces;
    }

    Likelihood blankTally() {
        return new Likelihood(experience, noise);
    }

    public UpdateGraph model() {
        return graph.withValues(lineages.currentValues());
    }

    /** Works out an open edge's odds from all its witnesses. */
    EdgePosterior weigh(int edge) {
        rules.refresh(graph);
        odds.set(edge, new Weighing(this, edge).posterior());
        return odds(edge);
    }

    /** Gives an open edge its source. */
    void settle(int edge, int source) {
        odds(edge).settle(source, false);
        if (odds(edge).isTested()) {
            graph.marks().markTested(edge);
        }
        graph.set(edge, source);
        lineages.link(edge);
        revision++;
    }

    /** Makes a new class the source of an open edge, and returns it. */
    int sprout(int edge) {
        int source = graph.addClass();
        odds(edge).settle(source, true);
        odds(edge).setTally(blankTally());
        graph.set(edge, source);
        if (lineages.hasRoom()) {
            lineages.link(edge);
        } else {
            retrace();
        }
        while (odds.size() < graph.edgeCount()) {
            odds.add(SourcePrior.of(this, odds.size()));
        }
        revision++;
        return source;
    }

    void reopen(IntList edges) {
        if (edges.isEmpty()) {
            return;
        }
        edges.forEach(graph::reopen);
        edges.forEach(edge -> odds.set(edge, SourcePrior.of(this, edge)));
        revision++;
        retrace();
    }

    /** Takes the part of another graph that the sensors can read. The odds start again from their priors. */
    public void adopt(DraftGraph other) {
        graph = other.trimmed();

        revision++;
        retrace();
        forgetOdds();
    }

    /** Takes full effect at the next retrace, or at once if the kind of noise changes. */
    void setNoise(NoiseAssumption newNoise) {
        boolean isNewKind = newNoise.isNone() != noise.isNone();
        noise = newNoise;
        if (isNewKind) {
            retrace();
        }
    }

    /** The edges of actions with random effects wait for the rest, which their false leads would upset. */
    public boolean isPutOff(int edge) {
        return graph.isRandom(edge) && !graph.isComplete();
    }

    /** Whether the edge belongs to an action with a random effect, and no class can be its source. */
    public boolean isUnknowable(int edge) {
        return graph.isRandom(edge) && graph.isOpen(edge) && odds(edge).favouriteShare() < RULED_OUT;
    }

    /** Brings the lineages' predictions up to date with the graph. */
    void refresh() {
        if (!lineages.isFresh()) {
            retrace();
        }
    }

    void retrace() {
        lineages.retrace(graph, noise);
        retraces++;
    }

    /** Puts the settled edges back to their priors, to hear their witnesses again. */
    void forgetSettledOdds() {
        rules.refresh(graph);
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            if (!graph.isOpen(edge)) {
                odds.set(edge, SourcePrior.of(this, edge));
            }
        }
    }

    private void forgetOdds() {
        rules.refresh(graph);
        odds.clear();
        while (odds.size() < graph.edgeCount()) {
            odds.add(SourcePrior.of(this, odds.size()));
        }
    }
}
