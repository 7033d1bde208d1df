package org.wander.learn.signatures;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.wander.learn.TraceLearner;
import org.wander.learn.signatures.Errands.Errand;

/**
 * Chooses the actions. In order of urgency: finish the plan, run {@link Errands}, have the {@link Identifier} visit the
 * open arrival just made, and home if lost. Then the next plan comes from the {@link Frontier}, unless it
 * has no question left.
 */
final class Experimenter {
    /** Returned by a step that changed the hypothesis or the plan, after which the choice starts again. */
    private static final int AGAIN = -2;
    /** A choice that has started again this often is left to chance, so that the robot always moves. */
    private static final int MAX_RETRIES = 200;

    private final Stretch history;
    private final MachineHypothesis hypothesis;
    private final Labelling labelling;
    private final Routes routes;
    private final Identifier identifier;

    private final Frontier explorer;
    private final UniformRandomProvider random;
    private final PendingMoves plan = new PendingMoves();
    private boolean onErrand;

    Experimenter(MachineHypothesis hypothesis, UniformRandomProvider random) {
        this.hypothesis = hypothesis;
        this.random = random;
        labelling = hypothesis.labelling;
        history = labelling.history;
        routes = new Routes(history, random);
        Focus focus = new Focus(labelling, hypothesis.landmarks);
        identifier = new Identifier(hypothesis, routes, focus, random);

        explorer = new Frontier(hypothesis, routes, focus, random);
    }

    /** Whether every edge within reach has a target and no rival, so that only testing is left. */
    boolean isTesting() {
        return explorer.isFinished() && hypothesis.errands.first() == null && labelling.current() != null;
    }

    /** Takes note of the ticks just gone by, which were either the one action chosen or someone else's. */
    void observe(boolean obeyed) {
        plan.advance();
        if (!obeyed) {
            plan.drop();
            identifier.endVisit();
            onErrand = false;
        } else if (labelling.dissents(history.now()) && !isCommitted()) {
            plan.drop();
        }
        Arrival subject = identifier.subject();
        if (subject != null && plan.isDone()) {
            // What follows the subject has grown, though it has no new moment.
            labelling.touch(subject);
        }
        hypothesis.settle();
    }

    /** An errand or a visit is an experiment, and goes on whatever is read. */
    private boolean isCommitted() {
        return onErrand || identifier.subject() != null;
    }

    int nextAction() {
        for (int retries = 0; retries < MAX_RETRIES; retries++) {
            hypothesis.settle();
            int action = choose(labelling.current());
            if (action != AGAIN) {
                return action;
            }
        }
        return history.costs().draw(history.actionCount(), random);
    }

    private int choose(@Nullable BasisState current) {
        if (!plan.isDone() && (isCommitted() || current != null)) {
            return plan.nextAction();
        }
        plan.drop();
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
        IntArrayList actions = explorer.plan(current);
        if (actions == null) {
            return TraceLearner.NO_QUESTION;
        }
        plan.replace(actions);
        return AGAIN;
    }

    private int runErrand(@Nullable BasisState current) {
        Errand errand = hypothesis.errands.first();
        if (errand == null) {
            return UNKNOWN;
        }
        Arrival openLandmark = current == null ? labelling.landmark(history.now()) : null;
        if (onErrand || errand.isMoot() || (openLandmark != null && openLandmark.errands > 0)) {
            onErrand = false;
            hypothesis.errands.finish();
            return AGAIN;
        }
        Arrival subject = identifier.subject();
        if (current != null && labelling.provenance.isCertain(history.now())) {
            onErrand = true;
            identifier.endVisit();
            if (routes.findSurest(current, errand.from())) {
                IntArrayList actions = routes.pathTo(errand.from());
                actions.addAll(errand.actions());
                plan.replace(actions);
            }
            return AGAIN;
        }
        if (openLandmark != null || (subject != null && subject.source == null)) {
            // The landmark that the errand would start from must be identified first.
            return UNKNOWN;
        }
        identifier.endVisit();
        return hypothesis.landmarks.nextAction();
    }

    private int identify(@Nullable BasisState current) {
        int action = identifier.nextAction();
        if (action != UNKNOWN) {
            return action;
        }
        identifier.endVisit();
        Arrival arrival = openArrival(current);
        if (arrival == null) {
            return UNKNOWN;
        }
        if (!hypothesis.reconsider(arrival)) {
            plan.replace(identifier.beginVisit(arrival));
        }
        return AGAIN;
    }

    private @Nullable Arrival openArrival(@Nullable BasisState current) {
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
}
