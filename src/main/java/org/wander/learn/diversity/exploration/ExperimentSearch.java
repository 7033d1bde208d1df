package org.wander.learn.diversity.exploration;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.diversity.inference.DraftGraph;
import org.wander.learn.diversity.inference.EdgePosterior;
import org.wander.learn.diversity.inference.Orbits;
import org.wander.learn.diversity.inference.Theory;
import org.wander.learn.diversity.inference.Wage;

/** Chooses the next experiment: drafts plans aimed at doubtful edges, rehearses them, and keeps the best per move. */
final class ExperimentSearch {
    /** The longest run of recent actions that a plan may just repeat. */
    static final int LONGEST_PERIOD = 3;

    /** The shares of the drafts that vary the best so far, and that are sweeps. The rest are experiments. */
    private static final double SHARE_OF_EACH = 0.2;

    private static final int LONGEST_RANDOM_PLAN = 6;
    private static final int ONE_UNPREPARED_IN = 4;
    private static final int FEW_MOVES = 3;
    private static final int MOVES_TO_CARRY_ON = 8;
    private static final int MAX_REHEARSED_CELLS = 5_000_000;
    private static final int MIN_DRAFTS = 8;
    private static final int MAX_DRAFTS = 100;
    private static final Wage WAGE = new Wage(8000, 20);
    /** Even a shorter plan pays for the work of this many moves. */
    private static final int MIN_PAID_MOVES = 4;

    private final Theory theory;
    private final DraftGraph graph;
    private final UniformRandomProvider random;
    private final Rehearsal rehearsal;
    private final ValueRoutes routes;
    /** The running sum of the edges' doubts, for drawing an edge in proportion to its doubt. */
    private final double[] summedDoubts;

    private IntList best = new IntArrayList();
    private double bestRate;

    ExperimentSearch(Theory theory, UniformRandomProvider random) {
        this.theory = theory;
        this.random = random;
        graph = theory.graph();
        routes = new ValueRoutes(graph, theory.lineages().currentValues(), random, theory.work());
        Doubts doubts = new Doubts(theory);
        rehearsal = new Rehearsal(theory, doubts);
        summedDoubts = new double[graph.edgeCount()];
        Arrays.setAll(summedDoubts, edge -> (edge == 0 ? 0 : summedDoubts[edge - 1]) + Math.sqrt(doubts.total(edge)));
    }

    /** The best plan found, or none if no plan would tell anything. {@code unfinished} is the rest of the last one. */
    IntList plan(IntList unfinished, IntList recent) {
        long start = theory.work().done();
        consider(unfinished);
        for (int period = 1; period <= recent.size(); period++) {
            IntList again = new IntArrayList(recent.subList(recent.size() - period, recent.size()));
            consider(carryOn(again, period, MOVES_TO_CARRY_ON));
        }
        for (int drafts = 0; drafts < MAX_DRAFTS; drafts++) {
            double movesToPay = WAGE.ticksToPay(theory.work().done() - start, graph);
            if (drafts >= MIN_DRAFTS && movesToPay > Math.max(MIN_PAID_MOVES, best.size())) {
                break;
            }
            consider(draft());
        }
        return best;
    }

    /** An experiment on a doubtful edge, unrehearsed, for when there is no time to compare plans. */
    IntList improvise() {
        IntList plan = new IntArrayList();
        addExperiment(plan, doubtfulEdge());
        return plan;
    }

    private void consider(IntList plan) {
        plan.size(Math.min(plan.size(), MAX_REHEARSED_CELLS / graph.size()));
        Rehearsal.Score score = rehearsal.score(plan);
        if (score.rate() > bestRate) {
            bestRate = score.rate();
            best = new IntArrayList(plan.subList(0, score.length()));
        }
    }

    private IntList draft() {
        IntList plan = new IntArrayList();
        double kind = random.nextDouble();
        if (kind < SHARE_OF_EACH) {
            addVariation(plan);
        } else if (kind < 2 * SHARE_OF_EACH) {
            addSweeps(plan);
        } else {
            addExperiment(plan, doubtfulEdge());
        }
        if (!plan.isEmpty() && random.nextBoolean()) {
            int moves = 1 + random.nextInt(Math.min(plan.size(), graph.size()) + FEW_MOVES);
            return carryOn(plan, 1 + random.nextInt(Math.min(2, plan.size())), moves);
        }
        addRandom(plan, random.nextInt(FEW_MOVES + 1));
        return plan;
    }

    /** The best plan so far, with a few random actions slipped in. */
    private void addVariation(IntList plan) {
        plan.addAll(best.subList(0, Math.min(best.size(), 2 * graph.size() + LONGEST_RANDOM_PLAN)));
        for (int i = random.nextInt(FEW_MOVES); i >= 0; i--) {
            plan.add(random.nextInt(plan.size() + 1), random.nextInt(graph.actionCount()));
        }
    }

    /** Reads all the way along a short word, disturbs the values, and reads them again: many comparisons at once. */
    private void addSweeps(IntList plan) {
        IntList word = new IntArrayList();
        addRandom(word, 1 + random.nextInt(2));
        IntList sweep = new IntArrayList();
        for (int i = Orbits.orbit(graph, word).size() + random.nextInt(LONGEST_RANDOM_PLAN); i > 0; i--) {
            sweep.addAll(word);
        }
        if (random.nextBoolean()) {
            plan.addAll(sweep);
        }
        addRandom(plan, random.nextInt(FEW_MOVES));
        plan.addAll(sweep);
    }

    /** Prepares the candidates, takes the edge's action, and reads the result. */
    private void addExperiment(IntList plan, int edge) {
        EdgePosterior odds = theory.odds(edge);
        int likeliest = graph.isOpen(edge) ? odds.favourite() : graph.source(edge);
        int[] rivals = odds.shortlist().classes();
        if (likeliest == UNKNOWN || random.nextInt(ONE_UNPREPARED_IN) == 0) {
            addRandom(plan, random.nextInt(FEW_MOVES));
        } else {
            int rival = rivals.length == 0 ? likeliest : rivals[random.nextInt(rivals.length)];
            append(
                    plan,
                    switch (random.nextInt(3)) {
                        case 0 -> routes.filling(likeliest);
                        case 1 -> routes.filling(rival);
                        default -> routes.separating(likeliest, rivals);
                    });
        }
        plan.add(graph.actionOf(edge));
        append(plan, routes.reading(graph.classOf(edge)));
    }

    private int doubtfulEdge() {
        int place = Arrays.binarySearch(summedDoubts, random.nextDouble() * summedDoubts[summedDoubts.length - 1]);
        return Math.min(place >= 0 ? place : ~place, summedDoubts.length - 1);
    }

    /** Goes on repeating the last few actions, which reads one class after another along a cycle. */
    private static IntList carryOn(IntList plan, int period, int moves) {
        for (int i = 0; i < moves; i++) {
            plan.add(plan.getInt(plan.size() - period));
        }
        return plan;
    }

    private void addRandom(IntList plan, int moves) {
        for (int i = 0; i < moves; i++) {
            plan.add(random.nextInt(graph.actionCount()));
        }
    }

    private static void append(IntList plan, int[] actions) {
        plan.addElements(plan.size(), actions);
    }
}
