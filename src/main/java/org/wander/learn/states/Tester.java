package org.wander.learn.states;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.states.Coverage.Prospect;
import org.wander.learn.states.TwinTests.TwinTest;

/**
 * Plans the moves that look for states which the hypothesis has no reason to suspect. A test is a shortest path, one of
 * the {@link Suspects}, and then a short walk or one of the {@link TwinTests}. Several are drafted at random, and the one
 * that adds most {@link Coverage} per move is taken.
 */
final class Tester {
    private static final int WALK_DRAFTS = 8;
    private static final int TWIN_DRAFTS = 4;
    private static final double MEAN_WALK = 5;
    /** How strongly a walk favours steps that add coverage over those that only carry a hidden difference on. */
    private static final double GREED = 5;

    /** A larger machine is not surveyed whole. */
    private static final int MAX_EDGES_SURVEYED = 1200;
    /** So that a round ends even for an edge on which every test has been tried. */
    private static final double CREDIT_FOR_TRYING = 0.3;

    private final Labelling labelling;
    private final Routes routes;
    private final UniformRandomProvider random;
    private final Coverage coverage;
    private final Suspects suspects;
    private final TwinTests twinTests;
    private final FreshWords freshWords;

    Tester(Labelling labelling, Routes routes, UniformRandomProvider random) {
        this.labelling = labelling;
        this.routes = routes;
        this.random = random;
        coverage = new Coverage(labelling);
        suspects = new Suspects(coverage, routes);
        twinTests = new TwinTests(labelling, coverage, routes, random);
        freshWords = new FreshWords(labelling.history, random);
    }

    /** The actions of the next test; none if an open edge lies near, which must come first. */
    IntArrayList plan(State from) {
        if (labelling.size() == 1) {
            return IntArrayList.of(freshWords.nextAction());
        }
        coverage.update();
        if (labelling.habits.loopsAreCommon() && labelling.edgeCount() <= MAX_EDGES_SURVEYED) {
            return suspects.surveyAll(from) ? bestOfDrafts(from) : new IntArrayList();
        }
        return suspects.surveyNearest(from) ? nextInRound(from) : new IntArrayList();
    }

    /** Where one edge is much like another, they are tested in rounds, nearest first. */
    private IntArrayList nextInRound(State from) {
        Prospect suspect = suspects.pick(random);
        IntArrayList actions = walk(from, suspect).actions();
        suspect.testsPassed += CREDIT_FOR_TRYING;
        return actions;
    }

    private IntArrayList bestOfDrafts(State from) {
        Draft best = walk(from, suspects.pick(random));
        for (int i = 1; i < WALK_DRAFTS; i++) {
            Draft draft = walk(from, suspects.pick(random));
            best = draft.bestRate() > best.bestRate() ? draft : best;
        }
        TwinTest winner = null;
        for (int i = 0; i < TWIN_DRAFTS; i++) {
            Prospect suspect = suspects.pick(random);
            TwinTest test = twinTests.complete(approach(from, suspect), suspect);
            if (test.draft().rate()
                    > (winner == null ? best.bestRate() : winner.draft().rate())) {
                winner = test;
            }
        }
        if (winner == null) {
            return best.bestPart();
        }
        twinTests.countTry(winner);
        return winner.draft().actions();
    }

    private Draft approach(State from, Prospect suspect) {
        Draft draft = new Draft(coverage, from);
        draft.addAll(routes.pathAlong(suspect.edge));
        return draft;
    }

    private Draft walk(State from, Prospect suspect) {
        Draft draft = approach(from, suspect);
        double greed = GREED / suspect.doubt();
        do {
            draft.addPromisingStep(step -> greed * draft.gainFrom(step), random);
        } while (random.nextDouble(MEAN_WALK) >= 1);
        return draft;
    }
}
