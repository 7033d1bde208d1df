package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.wander.learn.states.Errands.Errand;

/**
 * Chooses the actions. In order of urgency: finish the plan, run errands, identify the open arrival just made, home if
 * lost, go to the nearest edge that is open or has a rival, and test.
 */
final class Planner {
    /** Returned by a step that changed the hypothesis or the plan, after which the choice starts again. */
    private static final int AGAIN = -2;
    /** A choice that has started again this often is left to chance, so that the robot always moves. */
    private static final int MAX_RETRIES = 200;
    /** On an errand, the moves that are worth spending to avoid an edge in full doubt. */
    private static final int ERRAND_CAUTION = 30;

    /** Searches of the whole machine for rivals are at least this fraction of the history apart. */
    private static final int SWEEP_SPACING = 16;
    /** With no change to prompt one, a wider search is made whenever the history has grown by this factor. */
    private static final double LEISURE = 1.5;

    private static final int RIVAL_URGENCY = 4;
    private static final int OPEN_URGENCY = 3;
    private static final int BLANK_URGENCY = 2;
    /** The range of the number of ticks, ending with an odd reading, that are taken again to see if it was noise. */
    private static final int MIN_RECHECK = 3;

    private static final int MAX_RECHECK = 12;

    private final History history;
    private final Hypothesis hypothesis;
    private final Labelling labelling;
    private final Routes routes;
    private final Identifier identifier;
    private final Tester tester;
    private final FreshWords freshWords;
    private final UniformRandomProvider random;

    private IntArrayList plan = new IntArrayList();
    private int planDone;
    private boolean onErrand;
    private @Nullable Arrival subject;
    private int subjectMoment;
    private int oddMoment = UNKNOWN;
    private int recheckLength;
    private int recheckEnd;
    /** The count of edge changes at which there was last nothing left to explore. */
    private int exploredAt = UNKNOWN;

    private int sweptAt;
    private int sweepTick;

    Planner(Hypothesis hypothesis, UniformRandomProvider random) {
        this.hypothesis = hypothesis;
        this.random = random;
        labelling = hypothesis.labelling;
        history = labelling.history;
        routes = new Routes(history, random);
        identifier = new Identifier(hypothesis, routes, random);
        tester = new Tester(labelling, routes, random);
        freshWords = new FreshWords(history, random);
    }

    /** Whether every edge within reach has a target and no rival, so that only testing is left. */
    boolean isTesting() {
        return exploredAt == labelling.edgeChanges()
                && hypothesis.errands.first() == null
                && labelling.current() != null;
    }

    /** Takes note of the ticks just gone by, which were either the one action chosen or someone else's. */
    void observe(boolean obeyed) {
        boolean surprised = labelling.dissents(history.now());
        planDone = obeyed && (onErrand || subject != null || !surprised) ? planDone + 1 : plan.size();
        subject = obeyed ? subject : null;
        onErrand &= obeyed;
        oddMoment = obeyed && surprised && labelling.quorum > 1 && oddMoment == UNKNOWN ? history.now() : oddMoment;
        if (subject != null && planDone >= plan.size()) {
            // What follows the subject has grown, though it has no new moment.
            labelling.touch(subject);
        }
        hypothesis.settle();
    }

    int nextAction() {
        for (int retries = 0; retries < MAX_RETRIES; retries++) {
            hypothesis.settle();
            int action = choose(labelling.current());
            if (action != AGAIN) {
                return action;
            }
        }
        return random.nextInt(history.actionCount());
    }

    private int choose(@Nullable State current) {
        if (planDone < plan.size() && (onErrand || subject != null || current != null)) {
            return plan.getInt(planDone);
        }
        planDone = plan.size();
        int action = runErrand(current);
        if (action == UNKNOWN) {
            action = identify(current);
        }
        if (action != UNKNOWN) {
            return action;
        }
        if (current == null) {
            return hypothesis.landmarks.nextAction();
        }
        if (!recheck(current) && !explore(current)) {
            test(current);
        }
        return AGAIN;
    }

    private int runErrand(@Nullable State current) {
        Errand errand = hypothesis.errands.first();
        if (errand == null) {
            return UNKNOWN;
        }
        Arrival landmark = labelling.landmark(history.now());
        if (onErrand || errand.isMoot() || (current == null && landmark != null && landmark.errands > 0)) {
            onErrand = false;
            hypothesis.errands.finish();
            return AGAIN;
        }
        if (current != null && labelling.isCertain(history.now())) {
            onErrand = true;
            subject = null;
            if (routes.nearest(current, ERRAND_CAUTION, errand.from()::equals) != null) {
                goAndDo(errand.from(), errand.actions());
            }
            return AGAIN;
        }
        if ((subject != null && subject.source == null) || (current == null && landmark != null)) {
            // The landmark that the errand would start from must be identified first.
            return UNKNOWN;
        }
        subject = null;
        return hypothesis.landmarks.nextAction();
    }

    private int identify(@Nullable State current) {
        if (subject != null
                && subject.target == null
                && (labelling.edge(subjectMoment) == subject || labelling.landmark(subjectMoment) == subject)) {
            int action = identifier.nextAction(subject, subjectMoment);
            if (action != UNKNOWN) {
                return action;
            }
        }
        subject = null;
        Arrival arrival = openArrival(current);
        if (arrival == null) {
            return UNKNOWN;
        }
        if (!hypothesis.reconsider(arrival)) {
            arrival.tests++;
            subject = arrival;
            subjectMoment = history.now();
            plan = identifier.opening(arrival);
            planDone = 0;
        }
        return AGAIN;
    }

    private @Nullable Arrival openArrival(@Nullable State current) {
        if (history.breaksBefore(history.now())) {
            return null;
        }
        Arrival edge = labelling.edge(history.now());
        Arrival landmark = labelling.landmark(history.now());
        if (edge != null && edge.target == null && (edge.errands == 0 || landmark == null)) {
            return edge;
        }
        return current == null ? landmark : null;
    }

    /** A rare but real behaviour would come again if the robot did the same again; noise would not. */
    private boolean recheck(State current) {
        if (oddMoment == UNKNOWN) {
            return false;
        }
        int end = oddMoment;
        recheckLength = end == recheckEnd ? recheckLength : MIN_RECHECK + random.nextInt(MAX_RECHECK - MIN_RECHECK);
        int start = Math.max(0, end - recheckLength);
        oddMoment = UNKNOWN;
        State from = labelling.label(start);
        if (from == null || routes.nearest(current, 0, from::equals) == null) {
            return false;
        }
        goAndDo(from, history.actions(start, end));
        recheckEnd = history.now() + plan.size();
        return true;
    }

    private boolean explore(State current) {
        State state =
                exploredAt == labelling.edgeChanges() ? null : routes.nearest(current, 0, near -> goalAt(near) != null);
        Arrival goal = state == null ? null : goalAt(state);
        if (state == null || goal == null) {
            return false;
        }
        IntArrayList actions = IntArrayList.of(goal.action);
        State rival = hypothesis.rivals.first(goal);
        if (goal.target != null && rival != null) {
            hypothesis.rivals.dropFirst(goal);
            IntArrayList separator = routes.separator(goal.target, rival);
            if (separator.isEmpty()) {
                hypothesis.merge(goal.target, rival);
                return true;
            }
            tester.remember(separator);
            actions.addAll(separator);
        } else if (hypothesis.reconsider(goal)) {
            return true;
        }
        goAndDo(state, actions);
        return true;
    }

    /** Among edges equally urgent, those likely to loop come first, since they leave the robot here for the rest. */
    private @Nullable Arrival goalAt(State state) {
        Arrival goal = null;
        double mostUrgent = 0;
        for (Arrival edge : state.edges) {
            if (edge.target == null || hypothesis.rivals.first(edge) != null) {
                int kind = edge.target != null ? RIVAL_URGENCY : edge.moments.isEmpty() ? BLANK_URGENCY : OPEN_URGENCY;
                double urgency = kind + 2 * labelling.habits.loopChance(edge.action) + random.nextDouble() / 50;
                if (urgency > mostUrgent) {
                    mostUrgent = urgency;
                    goal = edge;
                }
            }
        }
        return goal;
    }

    private void test(State current) {
        boolean atLeisure = sweptAt == labelling.edgeChanges();
        int spacing = Math.max(labelling.size() * history.actionCount() / 2, sweepTick / SWEEP_SPACING);
        if (history.now() > (atLeisure ? LEISURE * sweepTick : sweepTick + spacing)) {
            sweptAt = labelling.edgeChanges();
            sweepTick = history.now();
            exploredAt = UNKNOWN;
            hypothesis.rivals.findAll(atLeisure);
        } else {
            plan = labelling.size() == 1 ? IntArrayList.of(freshWords.nextAction()) : tester.plan(current);
            planDone = 0;
            exploredAt = plan.isEmpty() ? UNKNOWN : labelling.edgeChanges();
        }
    }

    /** Plans to go to a state that the last search came to, and take some actions there. */
    private void goAndDo(State state, IntArrayList actions) {
        plan = routes.pathTo(state);
        plan.addAll(actions);
        planDone = 0;
    }
}
