package org.wander.learn.annealing.exploration;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.annealing.inference.Course;
import org.wander.learn.annealing.inference.Inference;
import org.wander.learn.annealing.inference.Transition;

/**
 * Makes again the moves that led to a miss. A fault does not strike again where it struck before, so its retests die
 * out. A real behaviour does, and each time earns more retests, some with moves left out, until it is accounted for.
 */
final class Retests {
    private static final int MOST_PENDING = 8;
    private static final int RETESTS_PER_RECURRENCE = 3;
    private static final int LONGEST_SHARED_PAST = 30;

    /** The most steps by which a retest begins before those that are known not to be enough. */
    private static final int RUN_UP = 4;

    /** A retest is at least this long, as a behaviour that is rare has a long cause. */
    private static final int SHORTEST = 10;

    private record Retest(int step, boolean hasRecurred) {}

    private final Paths paths;
    private final UniformRandomProvider random;
    private final List<Retest> pending = new ArrayList<>();

    Retests(Paths paths, UniformRandomProvider random) {
        this.paths = paths;
        this.random = random;
    }

    void add(int step, boolean hasRecurred) {
        pending.addAll(Collections.nCopies(hasRecurred ? RETESTS_PER_RECURRENCE : 1, new Retest(step, hasRecurred)));
        pending.subList(0, Math.max(0, pending.size() - MOST_PENDING)).clear();
    }

    boolean arePending() {
        return !pending.isEmpty();
    }

    /** No actions, if none is pending. */
    IntList next(Inference inference) {
        IntList actions = IntList.of();
        while (actions.isEmpty() && !pending.isEmpty()) {
            Retest retest = pending.remove(random.nextInt(pending.size()));
            actions = inference.course().taken(retest.step()).isContested() ? actionsOf(retest, inference) : actions;
        }
        return actions;
    }

    private IntList actionsOf(Retest retest, Inference inference) {
        Course course = inference.course();
        int length = inference.stepsInCommon(retest.step(), LONGEST_SHARED_PAST) + 1 + random.nextInt(RUN_UP);
        int first = Math.max(1, retest.step() - Math.max(length, SHORTEST));
        Optional<IntArrayList> approach =
                paths.between(course.end(), course.taken(first - 1).target());
        boolean isShortened = retest.hasRecurred() && random.nextBoolean();
        approach.ifPresent(actions -> {
            for (int step = first; step <= retest.step(); step++) {
                Transition taken = course.taken(step);
                boolean isLeftOut = isShortened && step < retest.step() && taken.loops() && random.nextBoolean();
                if (!taken.isEntry() && !isLeftOut) {
                    actions.add(taken.action());
                }
            }
        });
        return approach.orElseGet(IntArrayList::new);
    }
}
