package org.wander.learn.diversity.inference;

import it.unimi.dsi.fastutil.ints.Int2DoubleLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Who is at fault for a <em>conflict</em>: two readings of one lineage that disagree, in a world without noise. One of
 * the edges between them is wrong.
 *
 *
 * @param shares for each of those edges, a weight for the chance that it is the one
 */
record Conflict(Int2DoubleMap shares) {

    private static final int MAX_CONFLICTS = 32;
    /** How much likelier an edge is to be wrong for each further conflict that it would explain. */
    private static final double ODDS_PER_CONFLICT = 5;

    /** The blame for the theory's first conflict, if it has one. Its lineages must be fresh. */
    static Optional<Conflict> find(Theory theory) {
        List<IntSet> conflicts = new ArrayList<>();

        for (int row = 0; row < theory.experience().rows() && theory.noise().isNone(); row++) {
            for (int sensor = 0; sensor < theory.graph().sensorCount(); sensor++) {
                if (conflicts.size() < MAX_CONFLICTS && theory.lineages().isMispredicted(row, sensor)) {
                    conflicts.add(suspects(theory, row, sensor));
                }
            }
        }
        if (conflicts.isEmpty()) {
            return Optional.empty();
        }
        Int2DoubleMap shares = new Int2DoubleLinkedOpenHashMap();
        for (int edge : conflicts.getFirst()) {
            long explained =
                    conflicts.stream().filter(others -> others.contains(edge)).count();
            shares.put(edge, suspicion(theory, edge, (int) explained));
        }

        return Optional.of(new Conflict(shares));
    }

    int likeliest() {
        return Collections.max(shares.keySet(), Comparator.comparingDouble(edge -> shares.get((int) edge)));
    }

    /** An edge may be plainly wrong, or wrong only now and then; its matches count against the first far more. */
    private static double suspicion(Theory theory, int edge, int conflicts) {
        DraftGraph graph = theory.graph();
        EdgePosterior odds = theory.odds(edge);
        if (graph.defines(edge) && !graph.marks().isRemembered(edge)) {
            return Float.MIN_NORMAL;
        }
        double plainly = odds.doubt();
        double nowAndThen = odds.doubtFromFewTests();
        if (graph.marks().isRemembered(edge)) {
            nowAndThen /= SourcePrior.ODDS_OF_MEMORY;
        } else if (graph.isRandom(edge)) {
            nowAndThen = Math.sqrt(nowAndThen);
        }
        for (int conflict = 1; conflict < conflicts; conflict++) {
            plainly *= ODDS_PER_CONFLICT;
            nowAndThen *= ODDS_PER_CONFLICT * conflict / (odds.tally().matches() + conflict);
        }
        return plainly + nowAndThen;
    }

    /** The edges between a reading and the one before it in its lineage. */
    private static IntSet suspects(Theory theory, int row, int sensor) {
        Lineages lineages = theory.lineages();
        int one = lineages.cell(row, sensor);
        int other = previousReading(theory, row, sensor);
        IntSet edges = new IntLinkedOpenHashSet();
        while (one != other) {
            int later = Math.max(one, other);
            other = Math.min(one, other);
            int edge = theory.graph()
                    .edge(lineages.classOf(later), theory.experience().action(lineages.rowOf(later)));
            edges.add(edge);
            one = lineages.cell(lineages.rowOf(later) - 1, theory.graph().source(edge));
        }
        return edges;
    }

    private static int previousReading(Theory theory, int row, int sensor) {
        Lineages lineages = theory.lineages();
        int sensors = theory.graph().sensorCount();
        int lineage = lineages.root(lineages.cell(row, sensor));
        int reading = row * sensors + sensor - 1;
        while (lineages.root(lineages.cell(reading / sensors, reading % sensors)) != lineage) {
            reading--;
        }
        return lineages.cell(reading / sensors, reading % sensors);
    }
}
