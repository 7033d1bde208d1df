package org.wander.learn.diversity;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds the wrong edge when two readings of one lineage disagree, in a world without noise. */
final class Blame {
    private static final int MAX_CONFLICTS = 16;
    /** How much likelier an edge is to be wrong for each further conflict that it would explain. */
    private static final double ODDS_PER_CONFLICT = 30;

    private final Theory theory;

    Blame(Theory theory) {
        this.theory = theory;
    }

    /** The likeliest cause of the first conflict, if there is a conflict. The theory must have just retraced. */
    Optional<Integer> culprit() {
        List<IntSet> conflicts = new ArrayList<>();
        for (int row = 0; row < theory.experience().rows(); row++) {
            for (int sensor = 0; sensor < theory.graph().sensorCount(); sensor++) {
                if (conflicts.size() < MAX_CONFLICTS && theory.lineages().isMispredicted(row, sensor)) {
                    conflicts.add(suspects(row, sensor));
                }
            }
        }
        Int2IntMap counts = new Int2IntOpenHashMap();
        conflicts.forEach(suspects -> suspects.forEach(edge -> counts.mergeInt(edge, 1, Integer::sum)));
        return conflicts.stream()
                .limit(1)
                .flatMap(suspects -> suspects.intStream().boxed())
                .max(Comparator.comparingDouble(
                        edge -> suspicion(edge) * Math.pow(ODDS_PER_CONFLICT, counts.get((int) edge))));
    }

    private double suspicion(int edge) {
        Odds odds = theory.odds(edge);
        double tests = odds.tally().matches() + 1;
        return theory.graph().defines(edge) ? 0 : odds.doubt() + 0.02 / (tests * tests);
    }

    /** The edges between a reading and the latest earlier one of its lineage that it contradicts. */
    private IntSet suspects(int row, int sensor) {
        Lineages lineages = theory.lineages();
        int later = lineages.cell(row, sensor);
        int earlier = contradicted(row, sensor);
        IntSet edges = new IntLinkedOpenHashSet();
        while (later != earlier) {
            int last = Math.max(later, earlier);
            earlier = Math.min(later, earlier);
            int action = theory.experience().action(lineages.rowOf(last));
            int testClass = lineages.classOf(last);
            if (action != Experience.SLIP) {
                edges.add(theory.graph().edge(testClass, action));
                testClass = theory.graph().source(testClass, action);
            }
            later = lineages.cell(lineages.rowOf(last) - 1, testClass);
        }
        return edges;
    }

    private int contradicted(int row, int sensor) {
        Lineages lineages = theory.lineages();
        int sensors = theory.graph().sensorCount();
        int lineage = lineages.root(lineages.cell(row, sensor));
        int value = theory.experience().value(row, sensor);
        for (int reading = row * sensors + sensor - 1; ; reading--) {
            int cell = lineages.cell(reading / sensors, reading % sensors);
            if (lineages.root(cell) == lineage
                    && theory.experience().value(reading / sensors, reading % sensors) != value) {
                return cell;
            }
        }
    }
}
