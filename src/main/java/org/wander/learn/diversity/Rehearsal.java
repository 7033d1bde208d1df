package org.wander.learn.diversity;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Runs plans in the mind, from the present, to see how much their readings would tell about the edges.
 *
 * <p>What a class will hold is a <em>token</em>: a value if it is known, or else the complement of its root cell.
 */
final class Rehearsal {
    /** What it is worth just to learn a value, which later comparisons may need. */
    private static final double WORTH_OF_A_VALUE = 0.02;
    /** What a witness is worth to an open edge that has few, even if no candidate can be compared. */
    private static final double WORTH_OF_A_WITNESS = 0.05;

    private static final double WITNESSES_TO_TIRE = 40;
    private static final double NEAR_MOVES = 4.0;
    private static final double SETTLED_WEIGHT = 1.0;
    /** Each further test of an edge in one plan is worth this much of the one before. */
    private static final double REPEAT_DISCOUNT = 0.6;
    /** Bends the chance of a surprise as entropy does, so that small doubts still count. */
    private static final double CONCAVITY = 0.7;
    /** A defining edge's rivals are only possible twins, which do little harm. */
    private static final double WEIGHT_OF_TWINS = 0.1;
    /** Added to each plan's length, or the luckiest single move would always win. */
    private static final double OVERHEAD_MOVES = 1;

    /** The best start of a plan: how many actions, and what they are worth per move. */
    record Score(int length, double rate) {}

    private final Theory theory;
    private final Graph graph;
    private final Lineages lineages;
    private final Experience experience;
    private final int now;
    private final int size;
    private final double variety;
    /** The chance that each settled edge is wrong. */
    private final double[] doubts;

    private final double[] vagueDoubts;
    private final double[] nearness;
    private final double[] worthOfPast;
    private final IntSet readRoots = new IntOpenHashSet();
    private final int[] testsInPlan;
    private final int[] lastReadings;
    private int readings;
    private int plans;
    /** The tokens of each step of the plan, after those of the present. */
    private int[] tokens;

    private int[] lastPlans = new int[0];
    private final int[] keys = new int[16];
    private final double[] masses = new double[16];

    Rehearsal(Theory theory, Routes routes) {
        this.theory = theory;
        graph = theory.graph();
        lineages = theory.lineages();
        experience = theory.experience();
        now = experience.rows() - 1;
        size = graph.size();
        variety = experience.variety();
        boolean isAllProven = IntStream.range(0, graph.edgeCount()).allMatch(e -> StoppingRule.isProven(theory, e));
        vagueDoubts = new double[graph.edgeCount()];
        Arrays.setAll(vagueDoubts, edge -> vagueDoubtOf(edge, isAllProven));
        doubts = new double[graph.edgeCount()];
        Arrays.setAll(doubts, this::doubtOf);
        nearness = new double[size];
        Arrays.setAll(nearness, c -> 1 / Math.sqrt(1 + routes.distance(c) / NEAR_MOVES));
        worthOfPast = new double[size];
        Arrays.fill(worthOfPast, Double.NaN);
        testsInPlan = new int[graph.edgeCount()];
        lastReadings = new int[graph.edgeCount()];
        tokens = new int[size];
        Arrays.setAll(tokens, testClass -> pastToken(now, testClass));
        theory.work().add(4L * graph.edgeCount());
    }

    /** How much there is to learn about an edge, from 0 to 1. */
    double doubt(int edge) {
        return doubts[edge];
    }

    Score score(IntList plan) {
        tokens = IntArrays.grow(tokens, (plan.size() + 1) * size);
        lastPlans = IntArrays.grow(lastPlans, tokens.length);
        plans++;
        readRoots.clear();
        Arrays.fill(testsInPlan, 0);
        double worth = 0;
        double bestRate = 0;
        int bestLength = 0;
        for (int step = 1; step <= plan.size(); step++) {
            act(step, plan.getInt(step - 1));
            for (int sensor = 0; sensor < graph.sensorCount(); sensor++) {
                int token = tokens[step * size + sensor];
                double gain = isKnown(token) ? worthOfCheck(plan, step, sensor) : worthOfRoot(plan, ~token);
                worth += Math.min(1, gain);
            }
            for (int sensor = 0; sensor < graph.sensorCount(); sensor++) {
                if (tokens[step * size + sensor] < 0) {
                    readRoots.add(tokens[step * size + sensor]);
                }
            }
            double rate = worth / (step + OVERHEAD_MOVES);
            if (rate > bestRate) {
                bestRate = rate;
                bestLength = step;
            }
        }
        theory.work().add((long) plan.size() * (size / 2 + 8) + 20);
        return new Score(bestLength, bestRate);
    }

    /** The doubt about an edge that no rival accounts for. Proven edges have some only when nothing else is left. */
    private double vagueDoubtOf(int edge, boolean isAllProven) {
        double blame = theory.blame().map(found -> found.shares().get(edge)).orElse(0.0);
        boolean isWanted = isAllProven
                || (!StoppingRule.isProven(theory, edge)
                        && theory.odds(edge).tally().matches() < StoppingRule.ENOUGH_MATCHES);
        return blame + (isWanted ? theory.odds(edge).doubtFromFewTests() * (graph.isRemembered(edge) ? 0.1 : 1) : 0);
    }

    private double doubtOf(int edge) {
        if (graph.isOpen(edge)) {
            return theory.isUnknowable(edge) || theory.isPutOff(edge) ? 0 : 1;
        }
        return vagueDoubts[edge] + weightOfRivals(edge) * theory.odds(edge).doubt();
    }

    private double weightOfRivals(int edge) {
        if (graph.isRemembered(edge) || (theory.odds(edge).count() == 0 && StoppingRule.isProven(theory, edge))) {
            return 0;
        }
        return graph.defines(edge) ? WEIGHT_OF_TWINS : 1;
    }

    private void act(int step, int action) {
        int before = (step - 1) * size;
        int firstRoot = lineages.cell(now + step, 0);
        for (int testClass = 0; testClass < size; testClass++) {
            int source = graph.source(testClass, action);
            tokens[before + size + testClass] = source == UNKNOWN ? ~(firstRoot + testClass) : tokens[before + source];
        }
    }

    /** The worth of reading a lineage for the first time, which gives a witness to the open edge at its root. */
    private double worthOfRoot(IntList plan, int root) {
        int row = lineages.rowOf(root);
        int action = row > now ? plan.getInt(row - now - 1) : experience.action(row);
        if (action == Experience.BREAK) {
            return WORTH_OF_A_VALUE;
        }
        int edge = graph.edge(lineages.classOf(root), action);
        if (doubts[edge] == 0) {
            return row > now ? -WORTH_OF_A_VALUE : WORTH_OF_A_VALUE;
        }
        int witnesses = theory.odds(edge).tally().witnesses();
        // An edge that many witnesses have not decided promises more than it gives.
        double freshness = WITNESSES_TO_TIRE / (WITNESSES_TO_TIRE + witnesses);
        double worth = WORTH_OF_A_WITNESS / (1 + witnesses) + worthOfOpen(edge, row);
        return freshness * nearness[lineages.classOf(root)] * (WORTH_OF_A_VALUE + discount(edge) * worth);
    }

    /** The worth of reading a predicted value, which tests each edge that it has crossed since it was last read. */
    private double worthOfCheck(IntList plan, int lastStep, int sensor) {
        int reading = ++readings;
        int testClass = sensor;
        double worth = 0;
        for (int step = lastStep; step == lastStep || testClass >= graph.sensorCount(); step--) {
            if (lastPlans[step * size + testClass] == plans) {
                break;
            }
            lastPlans[step * size + testClass] = plans;
            if (step == 0) {
                return worth + worthOfPast(testClass);
            }
            int edge = graph.edge(testClass, plan.getInt(step - 1));
            if (graph.isOpen(edge)) {
                break;
            }
            if (doubts[edge] > 0 && lastReadings[edge] != reading) {
                lastReadings[edge] = reading;
                worth += discount(edge) * worthOfSettled(edge, now + step);
            }
            testClass = graph.source(edge);
            theory.work().add(2);
        }
        return worth;
    }

    private double worthOfPast(int start) {
        if (Double.isNaN(worthOfPast[start])) {
            int reading = ++readings;
            int testClass = start;
            double worth = StoppingRule.isValueKnown(theory, start) ? 0 : WORTH_OF_A_VALUE;
            for (int row = now; !theory.isFollowed(row, testClass) && row > now - 4 * size; row--) {
                int action = experience.action(row);
                if (action == Experience.SLIP) {
                    continue;
                }
                if (action == Experience.BREAK || graph.source(testClass, action) == UNKNOWN) {
                    break;
                }
                int edge = graph.edge(testClass, action);
                if (doubts[edge] > 0 && lastReadings[edge] != reading) {
                    lastReadings[edge] = reading;
                    worth += worthOfSettled(edge, row);
                }
                testClass = graph.source(edge);
                theory.work().add(2);
            }
            worthOfPast[start] = worth;
        }
        return worthOfPast[start];
    }

    private double discount(int edge) {
        int tests = testsInPlan[edge]++;
        return tests == 0 ? 1 : Math.pow(REPEAT_DISCOUNT, tests);
    }

    /** Grows with the chance that two sources drawn from the odds would give different witnesses. */
    private double worthOfOpen(int edge, int row) {
        Odds.Shortlist shortlist = theory.odds(edge).shortlist();
        int groups = 0;
        double known = 0;
        for (int i = 0; i < shortlist.classes().length; i++) {
            int token = token(row - 1, shortlist.classes()[i]);
            if (isKnown(token)) {
                int group = 0;
                while (group < groups && keys[group] != token) {
                    group++;
                }
                if (group == groups) {
                    keys[groups] = token;
                    masses[groups++] = 0;
                }
                masses[group] += shortlist.shares()[i];
                known += shortlist.shares()[i];
            }
        }
        double discord = 0;
        for (int i = 0; i < groups; i++) {
            discord += masses[i] * Math.max(0, 1 - known) * chanceThatNewDiffers(theory.odds(edge), keys[i]);
            for (int j = 0; j < i; j++) {
                discord += masses[i] * masses[j] * chanceToDiffer(keys[i], keys[j]);
            }
        }
        theory.work().add(10 + 2L * shortlist.classes().length);
        return Math.pow(discord, CONCAVITY);
    }

    /** Grows with the chance that the witness would show the source to be wrong. */
    private double worthOfSettled(int edge, int row) {
        Odds odds = theory.odds(edge);
        Odds.Shortlist rivals = odds.shortlist();
        int expected = token(row - 1, graph.source(edge));
        double discord = 0;
        double unrelated = odds.doubt();
        for (int i = 0; i < rivals.classes().length; i++) {
            discord += rivals.shares()[i] * chanceToDiffer(expected, token(row - 1, rivals.classes()[i]));
            unrelated -= rivals.shares()[i];
        }
        discord += chanceThatNewDiffers(odds, expected) * Math.max(0, unrelated);
        theory.work().add(10 + 2L * rivals.classes().length);
        return SETTLED_WEIGHT
                * Math.pow(Math.min(0.25, discord * weightOfRivals(edge) + variety * vagueDoubts[edge]), CONCAVITY);
    }

    private double chanceThatNewDiffers(Odds odds, int token) {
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
