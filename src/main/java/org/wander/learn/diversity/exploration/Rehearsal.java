package org.wander.learn.diversity.exploration;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import org.wander.learn.diversity.inference.DraftGraph;
import org.wander.learn.diversity.inference.EdgePosterior;
import org.wander.learn.diversity.inference.Experience;
import org.wander.learn.diversity.inference.Lineages;
import org.wander.learn.diversity.inference.Orbits;
import org.wander.learn.diversity.inference.Proof;
import org.wander.learn.diversity.inference.Theory;
import org.wander.learn.diversity.inference.Votes;

/**
 * Runs plans in the mind, from the present, to see how much their readings would tell about the edges.
 *
 * <p>What a class will hold is a <em>token</em>: a value if it is known, or else the complement of its root cell. Rows
 * and cells are numbered on from the experience's.
 */
final class Rehearsal {
    /** What it is worth just to learn a value, which later comparisons may need. */
    private static final double WORTH_OF_A_VALUE = 0.035;
    /** What a first witness is worth to an open edge, even if no candidate can be compared with it. */
    private static final double WORTH_OF_A_WITNESS = 0.07;
    /** An edge that this many witnesses have not decided gives half of what it promises. */
    private static final double WITNESSES_TO_TIRE = 60;
    /** Edges near the sensors come first, since the rules for the far ones are learned from them. */
    private static final double NEAR_MOVES = 5;
    /** Each further test of an edge in one plan is worth this much of the one before. */
    private static final double REPEAT_DISCOUNT = 0.6;

    private static final double MAX_DISCORD = 0.25;
    /** Added to each plan's length, or the luckiest single move would always win. */
    private static final double OVERHEAD_MOVES = 1;

    private static final int ROWS_RECALLED_PER_CLASS = 2;

    /** The best start of a plan: how many actions, and what they are worth per move. */
    record Score(int length, double rate) {}

    private final Theory theory;
    private final DraftGraph graph;
    private final Lineages lineages;
    private final Experience experience;
    private final Doubts doubts;
    private final IntList distances;
    private final int now;
    private final int size;
    private final double variety;
    /** For each class, the worth of reading its present value for the edges that it has already crossed. */
    private final double[] worthOfPast;

    /** The tokens of the present, then those of each step of the plan. */
    private int[] tokens;
    /** For each of those places, the last plan in which a reading was followed back through it. */
    private int[] lastPlans = new int[0];

    private int plans;
    private final IntSet readRoots = new IntOpenHashSet();
    private final double[] discounts;
    /** For each edge, the last reading that crossed it. */
    private final int[] lastReadings;

    private int readings;
    private final int[] groupTokens = new int[EdgePosterior.SHORTLIST_SIZE];
    private final double[] groupShares = new double[EdgePosterior.SHORTLIST_SIZE];

    Rehearsal(Theory theory, Doubts doubts) {
        this.theory = theory;
        this.doubts = doubts;
        graph = theory.graph();
        distances = Orbits.distances(graph);
        lineages = theory.lineages();
        experience = theory.experience();
        now = experience.rows() - 1;
        size = graph.size();
        variety = experience.variety();
        worthOfPast = new double[size];
        Arrays.fill(worthOfPast, Double.NaN);
        discounts = new double[graph.edgeCount()];
        lastReadings = new int[graph.edgeCount()];
        tokens = new int[size];
        Arrays.setAll(tokens, testClass -> pastToken(now, testClass));
    }

    Score score(IntList plan) {
        tokens = IntArrays.grow(tokens, (plan.size() + 1) * size);
        lastPlans = IntArrays.grow(lastPlans, tokens.length);
        plans++;
        readRoots.clear();
        Arrays.fill(discounts, 1);
        double worth = 0;
        double price = OVERHEAD_MOVES;
        Score best = new Score(0, 0);
        for (int step = 1; step <= plan.size(); step++) {
            act(step, plan.getInt(step - 1));
            worth += read(plan, step);
            price += experience.costs().relative(plan.getInt(step - 1));
            if (worth / price > best.rate()) {
                best = new Score(step, worth / price);
            }
        }
        theory.work().add((long) plan.size() * (size / 2 + 8) + 20);
        return best;
    }

    private void act(int step, int action) {
        int before = (step - 1) * size;
        int firstRoot = lineages.cell(now + step, 0);
        for (int testClass = 0; testClass < size; testClass++) {
            int source = graph.source(testClass, action);
            tokens[before + size + testClass] = source == UNKNOWN ? ~(firstRoot + testClass) : tokens[before + source];
        }
    }

    private double read(IntList plan, int step) {
        double worth = 0;
        for (int sensor = 0; sensor < graph.sensorCount(); sensor++) {
            int token = token(now + step, sensor);
            worth += Math.min(1, isKnown(token) ? worthOfCheck(plan, step, sensor) : worthOfRoot(plan, ~token));
            if (token < 0) {
                readRoots.add(token);
            }
        }
        return worth;
    }

    /** The worth of reading a lineage for the first time, which gives a witness to the open edge at its root. */
    private double worthOfRoot(IntList plan, int root) {
        int row = lineages.rowOf(root);
        int testClass = lineages.classOf(root);
        int action = row > now ? plan.getInt(row - now - 1) : experience.action(row);
        if (action == Experience.BREAK || doubts.total(graph.edge(testClass, action)) == 0) {
            return row > now ? 0 : WORTH_OF_A_VALUE;
        }
        int edge = graph.edge(testClass, action);
        int witnesses = theory.odds(edge).tally().witnesses();
        double freshness = WITNESSES_TO_TIRE / (WITNESSES_TO_TIRE + witnesses);
        double nearness = 1 / Math.sqrt(1 + distances.getInt(testClass) / NEAR_MOVES);
        double worth = WORTH_OF_A_WITNESS / (1 + witnesses) + worthOfOpen(edge, row);
        return freshness * nearness * (WORTH_OF_A_VALUE + discount(edge) * worth);
    }

    /** The worth of reading a predicted value, which tests each edge that it has crossed since it was last read. */
    private double worthOfCheck(IntList plan, int lastStep, int sensor) {
        readings++;
        int testClass = sensor;
        double worth = 0;
        for (int step = lastStep; lastPlans[step * size + testClass] != plans; step--) {
            lastPlans[step * size + testClass] = plans;
            if (step == 0) {
                return worth + worthOfPast(testClass);
            }
            int edge = graph.edge(testClass, plan.getInt(step - 1));
            if (graph.isOpen(edge)) {
                break;
            }
            if (isNewlyTested(edge)) {
                worth += discount(edge) * worthOfSettled(edge, now + step);
            }
            testClass = graph.source(edge);
        }
        return worth;
    }

    private double worthOfPast(int start) {
        if (Double.isNaN(worthOfPast[start])) {
            readings++;
            int testClass = start;
            double worth = Proof.isValueKnown(theory, start) ? 0 : WORTH_OF_A_VALUE;
            int oldest = now - ROWS_RECALLED_PER_CLASS * size;
            for (int row = now; row > oldest && !lineages.isFollowed(row, testClass); row--) {
                int action = experience.action(row);
                if (action == Experience.BREAK || (action >= 0 && graph.source(testClass, action) == UNKNOWN)) {
                    break;
                }
                if (action != Experience.SLIP) {
                    int edge = graph.edge(testClass, action);
                    worth += isNewlyTested(edge) ? worthOfSettled(edge, row) : 0;
                    testClass = graph.source(edge);
                }
            }
            worthOfPast[start] = worth;
        }
        return worthOfPast[start];
    }

    /** Whether the edge is in doubt, and the current reading has not crossed it yet. */
    private boolean isNewlyTested(int edge) {
        theory.work().add(2);
        boolean isNew = doubts.total(edge) > 0 && lastReadings[edge] != readings;
        lastReadings[edge] = readings;
        return isNew;
    }

    private double discount(int edge) {
        double discount = discounts[edge];
        discounts[edge] *= REPEAT_DISCOUNT;
        return discount;
    }

    /** Grows with the chance that two sources drawn from the odds would give different witnesses. */
    private double worthOfOpen(int edge, int row) {
        EdgePosterior odds = theory.odds(edge);
        EdgePosterior.Shortlist shortlist = odds.shortlist();
        int groups = 0;
        double unknown = 1;
        for (int i = 0; i < shortlist.classes().length; i++) {
            int token = token(row - 1, shortlist.classes()[i]);
            if (isKnown(token)) {
                int group = 0;
                while (group < groups && groupTokens[group] != token) {
                    group++;
                }
                if (group == groups) {
                    groupTokens[groups] = token;
                    groupShares[groups++] = 0;
                }
                groupShares[group] += shortlist.shares()[i];
                unknown -= shortlist.shares()[i];
            }
        }
        double discord = 0;
        for (int i = 0; i < groups; i++) {
            discord += groupShares[i] * Math.max(0, unknown) * chanceThatNewDiffers(odds, groupTokens[i]);
            for (int j = 0; j < i; j++) {
                discord += groupShares[i] * groupShares[j] * chanceToDiffer(groupTokens[i], groupTokens[j]);
            }
        }
        return worthOf(discord, shortlist);
    }

    /** Grows with the chance that the witness would show the source to be wrong. */
    private double worthOfSettled(int edge, int row) {
        EdgePosterior odds = theory.odds(edge);
        EdgePosterior.Shortlist rivals = odds.shortlist();
        int expected = token(row - 1, graph.source(edge));
        double discord = doubts.vague(edge) * variety + doubts.ofNewClass(edge) * chanceThatNewDiffers(odds, expected);
        for (int i = 0; doubts.hasRivals(edge) && i < rivals.classes().length; i++) {
            double toDiffer = chanceToDiffer(expected, token(row - 1, rivals.classes()[i]));
            discord += rivals.shares()[i] * toDiffer;
        }
        return worthOf(Math.min(MAX_DISCORD, discord), rivals);
    }

    private double worthOf(double discord, EdgePosterior.Shortlist compared) {
        theory.work().add(10 + 2L * compared.classes().length);
        // The power of 3/4 bends the chance as entropy does, so that small doubts still count.
        return Math.sqrt(discord * Math.sqrt(discord));
    }

    private double chanceThatNewDiffers(EdgePosterior odds, int token) {
        return token < 0 ? variety : 1 - odds.tally().chanceIfNew(Votes.of(token));
    }

    private double chanceToDiffer(int first, int second) {
        if (first == second) {
            return 0;
        }
        return first >= 0 && second >= 0 ? 1 : variety;
    }

    private boolean isKnown(int token) {
        return token >= 0 || readRoots.contains(token);
    }

    private int token(int row, int testClass) {
        return row >= now ? tokens[(row - now) * size + testClass] : pastToken(row, testClass);
    }

    private int pastToken(int row, int testClass) {
        int root = lineages.root(lineages.cell(row, testClass));
        return lineages.voteAt(root) == Votes.NONE ? ~root : Votes.value(lineages.voteAt(root));
    }
}
