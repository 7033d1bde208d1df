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
import org.wander.text.Table;
import org.wander.text.Words;

/**
 * Times {@code angluin-schapire} against LearnLib's L* with Rivest and Schapire's counterexamples, on the same random
 * DFAs. Each side has its own library's teacher, whose time is included. Ours runs without MASON and without scoring.
 */
final class LearnLibBenchmark {
    private static final ThreadMXBean THREAD = ManagementFactory.getThreadMXBean();

    /** Each row learns this many states in all, so that small DFAs are timed as precisely as large ones. */
    private static final int STATES_PER_ROW = 25_000;

    private static final int WARM_UP_RUNS = 6;
    private static final double NANOS_PER_MILLI = 1e6;

    private LearnLibBenchmark() {}

    /** Totals over the seeds. */
    private static final class Row {
        int states;
        int letters;
        int dfas;
        long ourNanos;
        long theirNanos;
        long ourQueries;
        long theirQueries;
        int sameMachines;
    }

    static String figures() {
        for (int run = 0; run < WARM_UP_RUNS; run++) {
            measure(200, run % 2 == 0 ? 2 : 10);
        }
        List<Row> rows = new ArrayList<>();
        for (int letters : new int[] {2, 10}) {
            for (int states : new int[] {100, 1000, 5000}) {
                rows.add(measure(states, letters));
            }
        }
        return "It is " + Docs.range(rows.stream().mapToDouble(row -> (double) row.theirNanos / row.ourNanos))
                + " times as fast. "
                + Docs.filed(
                        "learnlib",
                        Table.of(rows)
                                .number("States", row -> Words.number(row.states))
                                .number("Letters", row -> Words.number(row.letters))
                                .number("Wander ms", row -> decimal(row.ourNanos / NANOS_PER_MILLI / row.dfas))
                                .number("LearnLib ms", row -> decimal(row.theirNanos / NANOS_PER_MILLI / row.dfas))
                                .number("Times faster", row -> decimal((double) row.theirNanos / row.ourNanos))
                                .number("Wander queries", row -> Words.number(row.ourQueries / row.dfas))
                                .number("LearnLib queries", row -> Words.number(row.theirQueries / row.dfas))
                                .number("Same machine", row -> row.sameMachines + "/" + row.dfas)
                                .build());
    }

    private static Row measure(int states, int letters) {
        Row row = new Row();
        row.states = states;
        row.letters = letters;
        row.dfas = STATES_PER_ROW / states;
        for (int seed = 1; seed <= row.dfas; seed++) {
            RandomDfa dfa = new RandomDfa(states, letters, seed);
            long start = THREAD.getCurrentThreadCpuTime();
            Trial ours = dfa.learnWithWander();
            long between = THREAD.getCurrentThreadCpuTime();
            DFA<?, Integer> theirs = dfa.learnWithLearnLib();
            row.theirNanos += THREAD.getCurrentThreadCpuTime() - between;
            row.ourNanos += between - start;
            row.ourQueries += ours.count("queries");
            row.theirQueries += dfa.peerQueries();
            row.sameMachines += Comparison.agree(ours.learner.model(), dfa.toMachine(theirs)) ? 1 : 0;
        }
        return row;
    }

    private static String decimal(double value) {
        return String.format(Locale.ROOT, "%.1f", value);
    }
}
