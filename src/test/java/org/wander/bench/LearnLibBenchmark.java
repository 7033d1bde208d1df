package org.wander.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import net.automatalib.automaton.fsa.DFA;
import org.wander.learn.angluin.RandomDfa;
import org.wander.learn.steps.Trial;
import org.wander.model.Comparison;
import org.wander.model.MealyMachine;
import org.wander.report.text.Table;
import org.wander.report.text.Words;

/**
 * Times {@code angluin-schapire} against LearnLib's L* with Rivest and Schapire's counterexamples, on the same random
 * DFAs. Each side has its own library's teacher, whose time is included. Ours runs without MASON and without scoring.
 */
public final class LearnLibBenchmark {
    private static final ThreadMXBean THREAD = ManagementFactory.getThreadMXBean();
    private static final int SEEDS = 5;
    private static final int WARM_UP_RUNS = 30;
    private static final double NANOS_PER_MILLI = 1e6;

    private LearnLibBenchmark() {}

    /** Totals over the seeds. */
    private static final class Row {
        int states;
        int letters;
        long ourNanos;
        long theirNanos;
        long ourQueries;
        long theirQueries;
        int sameMachines;
    }

    public static void main(String[] arguments) {
        for (int run = 0; run < WARM_UP_RUNS; run++) {
            measure(200, run % 2 == 0 ? 2 : 10);
        }
        List<Row> rows = new ArrayList<>();
        for (int letters : new int[] {2, 10}) {
            for (int states : new int[] {100, 1000, 5000}) {
                rows.add(measure(states, letters));
            }
        }
        System.out.print(Table.of(rows)
                .number("States", row -> Words.number(row.states))
                .number("Letters", row -> Words.number(row.letters))
                .number("Wander ms", row -> decimal(row.ourNanos / NANOS_PER_MILLI / SEEDS))
                .number("LearnLib ms", row -> decimal(row.theirNanos / NANOS_PER_MILLI / SEEDS))
                .number("Times faster", row -> decimal((double) row.theirNanos / row.ourNanos))
                .number("Wander queries", row -> Words.number(row.ourQueries / SEEDS))
                .number("LearnLib queries", row -> Words.number(row.theirQueries / SEEDS))
                .number("Same machine", row -> row.sameMachines + "/" + SEEDS)
                .build()
                .text());
        System.out.println("Means over " + SEEDS + " DFAs, in thread CPU time.");
    }

    private static Row measure(int states, int letters) {
        Row row = new Row();
        row.states = states;
        row.letters = letters;
        for (int seed = 1; seed <= SEEDS; seed++) {
            RandomDfa dfa = new RandomDfa(states, letters, seed);
            long start = THREAD.getCurrentThreadCpuTime();
            Trial ours = dfa.learnWithWander();
            long between = THREAD.getCurrentThreadCpuTime();
            DFA<?, Integer> theirs = dfa.learnWithLearnLib();
            row.theirNanos += THREAD.getCurrentThreadCpuTime() - between;
            row.ourNanos += between - start;
            row.ourQueries += ours.count("queries");
            row.theirQueries += dfa.peerQueries();
            MealyMachine fromStart = ((MealyMachine) ours.learner.model()).withCurrent(0);
            row.sameMachines += Comparison.agree(fromStart, dfa.toMachine(theirs)) ? 1 : 0;
        }
        return row;
    }

    private static String decimal(double value) {
        return String.format(Locale.ROOT, "%.1f", value);
    }
}
