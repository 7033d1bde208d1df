package org.wander.learn.mind;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Team;
import org.wander.learn.Trace;
import org.wander.learn.Whereabouts;
import org.wander.learn.testing.Loan;
import org.wander.learn.testing.Tester;
import org.wander.model.Model;
import org.wander.model.Simulator;

/**
 * Another copy of the world, which finds its place in the model under test and then makes tests that it borrows. The
 * learner never hears of its readings. When one is not as predicted, the leader takes the same actions, so the learner's
 * trace stays unbroken, and a copy that is unlike the others shows.
 */
final class Helper {
    private static final int TICKS_TO_FIND_PLACE = 256;
    private static final int SHORTEST_RERUN = 8;
    private static final int LONGEST_RERUN = 8192;
    private static final int RERUN_GROWTH = 4;

    /** One miss that the leader cannot repeat may be of a state that the world is in only as it starts. */
    private static final int MISSES_TO_DIFFER = 2;

    /** The same goes for a few misses in finding the place. */
    private static final int MOST_FALSE_STARTS = 10;

    private final Trace trace;
    private final int[] predicted;
    private @Nullable Tester tester;
    private @Nullable Whereabouts whereabouts;
    private @Nullable Loan loan;

    /** The model, in step with this copy since it was {@link #placed} at the tick {@link #placedAt}. */
    private @Nullable Simulator simulator;

    /** What led to its last miss, to be tried again if the leader does not miss too. */
    private @Nullable Loan suspect;

    private @Nullable Model placed;
    private int placedAt;
    private IntList plan = IntList.of();
    private int done;
    private int misses;
    private int falseStarts;
    private boolean isDropped;
    private boolean hasToured;
    private boolean isIdle;
    private long movesSearching;

    Helper(Trace trace) {
        this.trace = trace;
        predicted = new int[trace.sensorCount()];
    }

    /** Turns to a new model. */
    void serve(Tester fresh) {
        tester = fresh;
        fresh.recall(trace);
        misses = 0;
        suspect = null;
        falseStarts = 0;
        isDropped = !fresh.model().isFullyKnown() || fresh.demands().expectsFaults();
        isIdle = false;
        hasToured = false;
        losePlace();
    }

    private void losePlace() {
        whereabouts = null;
        simulator = null;
        loan = null;
        plan = IntList.of();
        done = 0;
    }

    int nextAction(Tester current) {
        if (!hasTestsLeft()) {
            return Team.WAIT;
        }
        if (done == plan.size() && !current.isRerunning()) {
            plan = simulator == null ? findPlace(current) : borrow(current, simulator.model());
            done = 0;
        }
        return done < plan.size() ? plan.getInt(done) : Team.WAIT;
    }

    private IntList findPlace(Tester current) {
        if (whereabouts == null) {
            whereabouts = Whereabouts.atEnd(current.model(), trace, TICKS_TO_FIND_PLACE);
        }
        Optional<int[]> question = whereabouts.question();
        if (question.isPresent()) {
            return IntList.of(question.get());
        }
        placed = whereabouts.model();
        placedAt = trace.length();
        simulator = placed.simulator();
        return borrow(current, placed);
    }

    private IntList borrow(Tester current, Model here) {
        loan = suspect == null ? current.lend(here) : suspect.from(here);
        suspect = null;
        if (loan.actions().isEmpty() && !hasToured) {
            hasToured = true;
            loan = current.tour(here);
        }
        isIdle = loan.actions().isEmpty();
        return loan.actions();
    }

    void observe(int action, int[] reading) {
        trace.add(action, reading);
        done++;
        if (simulator != null && loan != null) {
            movesSearching += loan.counts() ? 0 : 1;
            simulator.step(action, predicted);
            if (trace.contradicts(trace.length() - 1, predicted)) {
                misses++;
                List<Loan> stretches = stretchesBeforeMiss(loan);
                suspect = stretches.get(Math.min(1, stretches.size() - 1));
                handBack(stretches);
            }
        } else if (whereabouts != null && !whereabouts.hear(trace.length() - 1)) {
            falseStarts++;
            losePlace();
        }
    }

    /** Ever more of the last actions, since the cause may lie far back. */
    private List<Loan> stretchesBeforeMiss(Loan failed) {
        List<Loan> stretches = new ArrayList<>();
        int earliest = Math.max(0, Math.max(trace.length() - LONGEST_RERUN, placedAt - TICKS_TO_FIND_PLACE));
        for (int length = SHORTEST_RERUN, from = trace.length(); from > earliest; length *= RERUN_GROWTH) {
            from = Math.max(earliest, trace.length() - length);
            Model start =
                    Objects.requireNonNull(placed).after(actions(placedAt, from).toIntArray());
            stretches.add(new Loan(start, actions(from, trace.length()), failed.counts()));
        }
        return stretches;
    }

    private IntList actions(int from, int to) {
        return IntArrayList.toList(IntStream.range(from, to).map(trace::action));
    }

    /** It sits out the rest of this model's tests. */
    void drop() {
        handBack(new ArrayList<>());
        trace.addBreak();
        isDropped = true;
    }

    private void handBack(List<Loan> reruns) {
        if (tester != null && loan != null && !loan.actions().isEmpty()) {
            reruns.add(loan);
            tester.rerun(reruns);
        }
        losePlace();
    }

    boolean hasTestsLeft() {
        return !isDropped && !isIdle && !behavesDifferently() && !trace.isFull();
    }

    /** It means something only once the leader has passed the same tests. */
    boolean behavesDifferently() {
        return misses >= MISSES_TO_DIFFER || falseStarts >= MOST_FALSE_STARTS;
    }

    /** The moves that it has spent in looking for hidden states. */
    long movesSearching() {
        return movesSearching;
    }
}
