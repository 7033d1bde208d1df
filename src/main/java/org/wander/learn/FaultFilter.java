package org.wander.learn;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wander.model.MealyMachine;

/**
 * Works out which {@link Faults} best account for what a machine fails to predict. Viterbi's algorithm finds the
 * cheapest story of the trace at given rates, and that story gives better rates.
 */
public final class FaultFilter {
    private static final int MOST_TICKS = 20_000;
    private static final int PASSES = 3;
    private static final double FIRST_RATE = 0.01;
    private static final double UNSEEN_RATE = 1e-5;

    /** A story this far behind the best is dropped. */
    private static final double MARGIN_BITS = 16;

    private static final int MOST_STORIES = 64;

    /** A kind of fault is reported if it has this share of all faults, since a few of one can pass for another. */
    private static final double LEAST_SHARE = 0.25;

    /** Where a jump led, and the jumps before it. */
    private record Jump(int target, @Nullable Jump earlier) {}

    private record Story(
            int state,
            double bits,
            int misreads,
            int skips,
            int jumps,
            @Nullable Jump lastJump) {}

    private final MealyMachine machine;
    private final Trace trace;
    private final int firstTick;
    private final int ticks;
    private final int[] jumpsTo;
    private Faults rates;
    private int jumps;

    private FaultFilter(MealyMachine machine, Trace trace, int firstTick, Faults known) {
        rates = new Faults(
                Math.max(UNSEEN_RATE, known.misread()),
                Math.max(UNSEEN_RATE, known.skipped()),
                Math.max(UNSEEN_RATE, known.jumped()));
        this.machine = machine;
        this.trace = trace;
        this.firstTick = Math.max(firstTick, trace.length() - MOST_TICKS);
        ticks = Math.max(1, trace.length() - this.firstTick);
        jumpsTo = new int[machine.size()];
    }

    public static Faults estimate(MealyMachine machine, Trace trace, int firstTick) {
        record Fit(FaultFilter filter, Story story) {}
        // One kind of fault can often pass for another, so each gets a start of its own.
        Fit best = Stream.of(new Faults(FIRST_RATE, 0, 0), new Faults(0, FIRST_RATE, 0), new Faults(0, 0, FIRST_RATE))
                .map(start -> new FaultFilter(machine, trace, firstTick, start))
                .map(filter -> new Fit(filter, filter.fit()))
                .min(Comparator.comparingDouble(fit -> fit.story().bits()))
                .orElseThrow();
        return best.filter().faultsIn(best.story());
    }

    /** The likeliest state at the end of the trace, for a machine that is in its state just before that tick. */
    public static int place(MealyMachine machine, Trace trace, int firstTick, Faults known) {
        return new FaultFilter(machine, trace, firstTick, known)
                .bestStory(List.of(new Story(machine.current(), 0, 0, 0, 0, null)))
                .state();
    }

    private Story fit() {
        Story best = bestStory();
        for (int pass = 1; pass < PASSES; pass++) {
            learnFrom(best);
            best = bestStory();
        }
        learnFrom(best);
        return best;
    }

    private Faults faultsIn(Story best) {
        double least = Math.max(1, LEAST_SHARE * (best.misreads() + best.skips() + best.jumps()));
        return new Faults(
                best.misreads() < least ? 0 : (double) best.misreads() / ticks / trace.sensorCount(),
                best.skips() < least ? 0 : (double) best.skips() / ticks,
                best.jumps() < least ? 0 : (double) best.jumps() / ticksAtRisk());
    }

    private void learnFrom(Story story) {
        rates = new Faults(
                (story.misreads() + 0.5) / (ticks + 1) / trace.sensorCount(),
                (story.skips() + 0.5) / (ticks + 1),
                (story.jumps() + 0.5) / (ticks + 1));
        Arrays.fill(jumpsTo, 0);
        jumps = story.jumps();
        for (Jump jump = story.lastJump(); jump != null; jump = jump.earlier()) {
            jumpsTo[jump.target()]++;
        }
    }

    /** The ticks at which a jump to the commonest target would have shown. A closed connection cannot drop. */
    private int ticksAtRisk() {
        int target = IntStream.range(0, jumpsTo.length)
                .boxed()
                .max(Comparator.comparingInt(state -> jumpsTo[state]))
                .orElseThrow();
        return jumps
                + (int) IntStream.range(firstTick, trace.length())
                        .filter(tick -> !PossibleStates.predicts(machine, target, trace, tick))
                        .count();
    }

    private Story bestStory() {
        return bestStory(fromAnywhere(new Story(UNKNOWN, 0, 0, 0, 0, null)));
    }

    private Story bestStory(List<Story> beginnings) {
        List<Story> stories = beginnings;
        for (int tick = firstTick; tick < trace.length(); tick++) {
            Story best = stories.getFirst();
            List<Story> next = new ArrayList<>();
            for (Story story : trace.breaksBefore(tick) ? fromAnywhere(best) : stories) {
                extend(story, tick, next);
            }
            if (!PossibleStates.predicts(machine, best.state(), trace, tick)) {
                addJumps(best, tick, next);
            }
            stories = next.isEmpty() ? fromAnywhere(best) : cheapest(next);
        }
        return stories.getFirst();
    }

    private List<Story> fromAnywhere(Story past) {
        return IntStream.range(0, machine.size())
                .mapToObj(state ->
                        new Story(state, past.bits(), past.misreads(), past.skips(), past.jumps(), past.lastJump()))
                .toList();
    }

    private void extend(Story story, int tick, List<Story> into) {
        int next = machine.next(story.state(), trace.action(tick));
        if (next != UNKNOWN) {
            int wrong = 0;
            for (int sensor = 0; sensor < trace.sensorCount(); sensor++) {
                wrong += machine.output(story.state(), trace.action(tick), sensor) == trace.value(tick, sensor) ? 0 : 1;
            }
            double whichValue = Bits.toChoose(Math.max(1, trace.distinctReadings() - 1)) / trace.sensorCount();
            double bits = story.bits() + wrong * (Bits.of(rates.misread()) + whichValue);
            into.add(new Story(next, bits, story.misreads() + wrong, story.skips(), story.jumps(), story.lastJump()));
        }
        if (tick > 0 && trace.readingId(tick) == trace.readingId(tick - 1)) {
            double bits = story.bits() + Bits.of(rates.skipped());
            into.add(new Story(
                    story.state(), bits, story.misreads(), story.skips() + 1, story.jumps(), story.lastJump()));
        }
    }

    private void addJumps(Story story, int tick, List<Story> into) {
        for (int state = 0; state < machine.size(); state++) {
            if (PossibleStates.predicts(machine, state, trace, tick)) {
                double chance = rates.jumped() * (jumpsTo[state] + 1.0 / machine.size()) / (jumps + 1);
                into.add(new Story(
                        machine.next(state, trace.action(tick)),
                        story.bits() + Bits.of(chance),
                        story.misreads(),
                        story.skips(),
                        story.jumps() + 1,
                        new Jump(state, story.lastJump())));
            }
        }
    }

    /** Of the stories that end in one state, only the cheapest matters. */
    private static List<Story> cheapest(List<Story> stories) {
        stories.sort(Comparator.comparingDouble(Story::bits));
        IntSet ends = new IntOpenHashSet();
        List<Story> kept = new ArrayList<>();
        for (Story story : stories) {
            boolean isInTheRunning = story.bits() == stories.getFirst().bits()
                    || (kept.size() < MOST_STORIES
                            && story.bits() < stories.getFirst().bits() + MARGIN_BITS);
            if (isInTheRunning && ends.add(story.state())) {
                kept.add(story);
            }
        }
        return kept;
    }
}
