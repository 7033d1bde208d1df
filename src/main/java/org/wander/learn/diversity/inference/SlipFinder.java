package org.wander.learn.diversity.inference;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.wander.learn.Work;

/**
 * Works out which actions the world skipped, by a beam search through the rows. A row can be a slip only if its reading
 * repeats the one before; a slip must then save more in mispredictions than it costs.
 */
final class SlipFinder {
    private static final int BEAM_WIDTH = 24;
    private static final double NATS_PER_SLIP = 5.5;
    private static final double NATS_PER_MISPREDICTION = 6;
    private static final double MAX_NATS_BEHIND = 12;

    /** One account of the rows so far. A class holds a value, or a negative name for a value not yet read. */
    private static final class Account {
        private int[] held;
        private IntList slips;
        private double cost;

        Account(int[] held, IntList slips, double cost) {
            this.held = held;
            this.slips = slips;
            this.cost = cost;
        }
    }

    private final DraftGraph graph;
    private final Experience experience;
    private final Work work;
    private final List<Account> beam = new ArrayList<>();

    private SlipFinder(Theory theory) {
        graph = theory.graph();
        experience = theory.experience();
        work = theory.work();
    }

    /** The rows whose actions were most likely skipped, if the theory's graph is right. */
    static BitSet slips(Theory theory) {
        return new SlipFinder(theory).search();
    }

    private BitSet search() {
        beam.add(new Account(new int[graph.size()], IntList.of(), 0));
        for (int row = 0; row < experience.rows(); row++) {
            // A random action may do nothing of its own accord.
            boolean maySlip = experience.repeatsReading(row) && !graph.marks().isRandom(experience.intendedAction(row));
            for (int i = beam.size() - 1; i >= 0; i--) {
                Account account = beam.get(i);
                if (maySlip && account.cost + NATS_PER_SLIP < beam.getFirst().cost + MAX_NATS_BEHIND) {
                    IntList slips = new IntArrayList(account.slips);
                    slips.add(row);
                    beam.add(new Account(account.held, slips, account.cost + NATS_PER_SLIP));
                }
                act(account, row);
            }
            prune();
        }
        BitSet slips = new BitSet();
        beam.getFirst().slips.forEach(slips::set);
        return slips;
    }

    private void act(Account account, int row) {
        int action = experience.intendedAction(row);
        int[] held = new int[graph.size()];
        for (int testClass = 0; testClass < held.length; testClass++) {
            int source = action == Experience.BREAK ? UNKNOWN : graph.source(testClass, action);
            held[testClass] = source == UNKNOWN ? ~(row * held.length + testClass) : account.held[source];
        }
        for (int sensor = 0; sensor < graph.sensorCount(); sensor++) {
            int expected = held[sensor];
            int value = experience.value(row, sensor);
            if (expected < 0) {
                account.cost -= StrictMath.log(experience.frequency(value));
                Arrays.setAll(held, testClass -> held[testClass] == expected ? value : held[testClass]);
            } else if (expected != value) {
                account.cost += NATS_PER_MISPREDICTION;
                held[sensor] = value;
            }
        }
        account.held = held;
        work.add(held.length + 20);
    }

    /** Keeps the cheapest accounts, and of those that have come to the same state, only one. */
    private void prune() {
        beam.sort(Comparator.comparingDouble(account -> account.cost));
        int kept = 0;
        for (int i = 0; i < beam.size() && kept < BEAM_WIDTH; i++) {
            Account account = beam.get(i);
            int earlier = 0;
            while (earlier < kept && !Arrays.equals(beam.get(earlier).held, account.held)) {
                earlier++;
            }
            if (earlier == kept && account.cost < beam.getFirst().cost + MAX_NATS_BEHIND) {
                beam.set(kept++, account);
            }
        }
        work.add((long) kept * kept);
        beam.subList(kept, beam.size()).clear();
    }
}
