package org.wander.learn.diversity;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.wander.model.UpdateGraph;

/** One explanation of the experience: a graph, the lineages that it implies, and the odds on each of its edges. */
final class Theory {
    /** How many of an open edge's best candidates get an exact trial. */
    private static final int MAX_TRIALS = 4;

    private final Experience experience;
    private final Work work;
    private final Lineages lineages;
    private final List<Odds> odds = new ArrayList<>();
    private Graph graph;
    private Noise noise;
    private Habits habits;
    private Optional<Blame> blame = Optional.empty();
    private int revision;
    private int retraces;

    Theory(Experience experience, Graph graph, Noise noise, Work work) {
        this.experience = experience;
        this.graph = graph;
        this.noise = noise;
        this.work = work;
        lineages = new Lineages(experience, graph, noise, work);
        habits = new Habits(graph, work);
        forgetOdds();
    }

    Experience experience() {
        return experience;
    }

    Graph graph() {
        return graph;
    }

    Lineages lineages() {
        return lineages;
    }

    Noise noise() {
        return noise;
    }

    Habits habits() {
        return habits;
    }

    Work work() {
        return work;
    }

    Odds odds(int edge) {
        return odds.get(edge);
    }

    /** Goes up whenever the graph changes. */
    int revision() {
        return revision;
    }

    /** Goes up whenever the cells are numbered anew. */
    int retraces() {
        return retraces;
    }

    UpdateGraph model() {
        return graph.withValues(lineages.currentValues());
    }

    /** Works out an open edge's odds from all its witnesses. */
    Odds weigh(int edge) {
        habits.refresh();
        Odds posterior = habits.prior(edge, new Tally(experience, noise));
        Odds prior = habits.prior(edge, new Tally(experience, noise));
        int testClass = graph.classOf(edge);
        IntList rows = experience.rowsOf(graph.actionOf(edge));
        for (int i = 0; i < rows.size(); i++) {
            int root = lineages.cell(rows.getInt(i), testClass);
            if (lineages.voteAt(root) != Votes.NONE) {
                work.add(posterior.count());
                posterior.hear(lineages.voteAt(root), rows.getInt(i), root, Votes.NONE, lineages);
            }
        }
        work.add(rows.size());
        // A constant is its own source, but no likelier on the witnesses than a new class that never changes.
        double boost = posterior.tally().oddsOfConstant() / prior.weightOf(testClass);
        if (boost > 1 && posterior.weightOf(testClass) > 0) {
            prior.reweigh(testClass, boost * prior.weightOf(testClass));
            posterior.reweigh(testClass, boost * posterior.weightOf(testClass));
        }
        // Hearing the witnesses one by one misses the values that would cross the edge twice. A trial does not.
        int tried = UNKNOWN;
        for (int i = 0; i < MAX_TRIALS && posterior.count() > 0 && posterior.favourite() != tried; i++) {
            tried = posterior.favourite();
            Tally trial = lineages.trial(edge, tried, new Tally(experience, noise));
            posterior.reweigh(tried, prior.weightOf(tried) * trial.likelihood());
            if (posterior.favourite() == tried) {
                posterior.setTally(trial);
            }
        }
        odds.set(edge, posterior);
        return posterior;
    }

    /** Gives an open edge its source. */
    void settle(int edge, int source) {
        odds(edge).settle(source, false);
        graph.setTested(edge, odds(edge).isTested());
        graph.set(edge, source);
        lineages.link(edge);
        revision++;
    }

    /** Makes a new class the source of an open edge, and returns it. */
    int sprout(int edge) {
        int source = graph.addClass();
        odds(edge).settle(source, true);
        odds(edge).setTally(new Tally(experience, noise));
        graph.set(edge, source);
        graph.setTested(edge, false);
        if (lineages.hasRoom()) {
            lineages.link(edge);
        } else {
            retrace();
        }
        while (odds.size() < graph.edgeCount()) {
            odds.add(priorOf(odds.size()));
        }
        revision++;
        return source;
    }

    void reopen(IntList edges) {
        if (edges.isEmpty()) {
            return;
        }
        edges.forEach(edge -> graph.set(edge, UNKNOWN));
        edges.forEach(graph::forget);
        edges.forEach(edge -> odds.set(edge, priorOf(edge)));
        revision++;
        retrace();
    }

    /** Takes the part of another graph that the sensors can read. The odds start again from their priors. */
    void adopt(Graph other) {
        graph = other.trimmed();
        blame = Optional.empty();
        habits = new Habits(graph, work);
        revision++;
        retrace();
        forgetOdds();
    }

    /** The blame for a conflict that still stands, as of the last review. */
    Optional<Blame> blame() {
        return blame;
    }

    void setBlame(Optional<Blame> newBlame) {
        blame = newBlame;
    }

    /** Takes full effect at the next retrace, or at once if the kind of noise changes. */
    void setNoise(Noise newNoise) {
        boolean isNewKind = newNoise.isNone() != noise.isNone();
        noise = newNoise;
        if (isNewKind) {
            retrace();
        }
    }

    /** The edges of actions with random effects wait for the rest, which their false leads would upset. */
    boolean isPutOff(int edge) {
        return graph.isRandom(graph.actionOf(edge)) && !graph.isComplete();
    }

    /** Whether the edge belongs to an action with a random effect, and no class can be its source. */
    boolean isUnknowable(int edge) {
        return graph.isRandom(graph.actionOf(edge))
                && graph.isOpen(edge)
                && odds(edge).favouriteShare() < 0.01;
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
        habits.refresh();
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            if (!graph.isOpen(edge)) {
                odds.set(edge, priorOf(edge));
            }
        }
    }

    private void forgetOdds() {
        habits.refresh();
        odds.clear();
        while (odds.size() < graph.edgeCount()) {
            odds.add(priorOf(odds.size()));
        }
    }

    private Odds priorOf(int edge) {
        int source = graph.source(edge);
        boolean defines = graph.defines(edge);
        graph.set(edge, UNKNOWN);
        Odds prior = habits.prior(edge, new Tally(experience, noise));
        graph.set(edge, source);
        if (source != UNKNOWN) {
            prior.settle(source, defines);
            if (graph.isRemembered(edge)) {
                prior.favourSource(Habits.ODDS_OF_MEMORY);
            }
        }
        return prior;
    }
}
