package org.wander.learn.annealing.exploration;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntList;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.TraceLearner;
import org.wander.learn.Work;
import org.wander.learn.annealing.inference.Course;
import org.wander.learn.annealing.inference.Inference;
import org.wander.learn.annealing.inference.Transition;
import org.wander.model.Costs;

/** Chooses the actions: {@link Retests} of what the inference cannot account for, and {@link Experiments} on its doubts. */
public final class Explorer {
    /** While there are other questions, retests get at most this share of the moves. */
    private static final double RETEST_SHARE = 0.3;

    /** A robot that misses this often is lost. It keeps to a few actions, so that the same sequences come again. */
    private static final double LOST_SHARE = 0.2;

    private static final int FEW_ACTIONS = 2;
    private static final int RECENT_STEPS = 100;

    private final int actionCount;
    private final UniformRandomProvider random;
    private final Paths paths;
    private final Retests retests;
    private IntList plan = IntList.of();
    private int done;
    private boolean isRetest;
    private int plannedAt;
    private int contentAt = UNKNOWN;
    private int movesRetesting;
    private double recentMissShare;

    public Explorer(int actionCount, Costs costs, Work work, UniformRandomProvider random) {
        this.actionCount = actionCount;
        this.random = random;
        paths = new Paths(actionCount, costs, work, random);
        retests = new Retests(paths, random);
    }

    /** Takes note of the last step, and says whether it was a miss that a retest brought back. */
    public boolean observe(Course course) {
        Transition taken = course.taken(course.length() - 1);
        boolean isAsPlanned = done < plan.size() && plan.getInt(done++) == taken.action();
        boolean hasRecurred = isAsPlanned && isRetest && done == plan.size() && taken.isException();
        if (taken.isException()) {
            retests.add(course.length() - 1, hasRecurred);
        }
        recentMissShare += ((taken.isException() ? 1 : 0) - recentMissShare) / RECENT_STEPS;
        boolean isNews = taken.uses() == 1 || taken.isException();
        contentAt = isNews ? UNKNOWN : contentAt;
        if (!isAsPlanned || (isNews && !isRetest)) {
            plan = IntList.of();
        }
        return hasRecurred;
    }

    public boolean hasRetestsPending() {
        return retests.arePending() || (isRetest && done < plan.size());
    }

    /** For when the robot may have been moved. */
    public void dropPlan() {
        plan = IntList.of();
        contentAt = UNKNOWN;
    }

    public int nextAction(Inference inference) {
        if (done >= plan.size() || (!isRetest && plannedAt != inference.revision())) {
            replan(inference);
        }
        return plan.isEmpty() ? TraceLearner.NO_QUESTION : plan.getInt(done);
    }

    private void replan(Inference inference) {
        if (recentMissShare > LOST_SHARE && actionCount > FEW_ACTIONS) {
            plan = IntList.of(random.nextInt(FEW_ACTIONS));
            isRetest = false;
            done = 0;
            return;
        }
        boolean mayRetest = movesRetesting < RETEST_SHARE * inference.course().length();
        plan = mayRetest ? retests.next(inference) : IntList.of();
        isRetest = !plan.isEmpty();
        if (!isRetest && contentAt != inference.revision()) {
            plan = experiment(inference);
        }
        if (plan.isEmpty()) {
            contentAt = inference.revision();
            plan = retests.next(inference);
            isRetest = !plan.isEmpty();
        }
        movesRetesting += isRetest ? plan.size() : 0;
        plannedAt = inference.revision();
        done = 0;
    }

    private IntList experiment(Inference inference) {
        IntList actions = Experiments.best(inference, paths, actionCount, random);
        if (actions.isEmpty()) {
            inference.weighRivals();
            actions = Experiments.best(inference, paths, actionCount, random);
        }
        return actions;
    }
}
