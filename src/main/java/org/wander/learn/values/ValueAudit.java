package org.wander.learn.values;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.wander.learn.Bits;
import org.wander.learn.values.ValueGraph.Edge;

/** Finds the edges that are to blame for wrong predictions, and remembers whom it has blamed. */
final class ValueAudit {
    /** What it is worth to explain a miss. Blame goes mostly to the edge that lies in the way of the most. */
    private static final double BITS_PER_MISS = 28;

    /** Where several edges would explain a miss equally, they take turns. */
    private static final double BITS_PER_EARLIER_BLAME = 2;

    private final ValueGraph graph;
    private final ValueLineages lineages;
    private final Map<Edge, Blame> blames = new HashMap<>();

    private record Blame(int count, int tick) {}

    private record Suspect(Edge edge, IntSet misses, double suspicion) {}

    ValueAudit(ValueGraph graph, ValueLineages lineages) {
        this.graph = graph;
        this.lineages = lineages;
    }

    /** Gives those of the edges that best account for the misses, and counts the habits of those that have never missed. */
    List<Edge> culprits(Stream<Edge> settled, SourceHabits habits) {
        List<Suspect> suspects = settled.flatMap(edge -> examine(edge, habits).stream())
                .sorted(Comparator.comparingDouble(Suspect::suspicion).reversed())
                .toList();
        IntSet explained = new IntOpenHashSet();
        List<Edge> culprits = new ArrayList<>();
        for (Suspect suspect : suspects) {
            if (suspect.misses().intStream().noneMatch(explained::contains)) {
                culprits.add(suspect.edge());
                explained.addAll(suspect.misses());
                blames.put(suspect.edge(), new Blame(timesBlamed(suspect.edge()) + 1, lineages.length()));
            }
        }
        return culprits;
    }

    private Optional<Suspect> examine(Edge edge, SourceHabits habits) {
        IntSet misses = new IntOpenHashSet(0);
        int hits = 0;
        IntArrayList ticks = lineages.ticksOf(edge.transition());
        for (int i = 0, last = UNKNOWN; i < ticks.size(); i++) {
            int witness = lineages.witness(ticks.getInt(i), edge.testClass());
            if (witness != UNKNOWN && witness != last && lineages.prediction(witness) != UNKNOWN) {
                last = witness;
                if (lineages.prediction(witness) == lineages.valueRead(witness)) {
                    hits++;
                } else {
                    misses.add(witness);
                }
            }
        }
        if (misses.isEmpty() && hits > 0) {
            habits.count(edge);
        }
        return misses.isEmpty() || graph.isDefining(edge)
                ? Optional.empty()
                : Optional.of(new Suspect(
                        edge, misses, suspicion(hits, misses.size()) - BITS_PER_EARLIER_BLAME * timesBlamed(edge)));
    }

    /** The bits that the misses are worth, less those that it takes to say which of its predictions they were. */
    private static double suspicion(int hits, int misses) {
        return BITS_PER_MISS * misses
                - Bits.log2(hits + misses + 1.0)
                - IntStream.rangeClosed(1, misses)
                        .mapToDouble(i -> Bits.log2((double) (hits + i) / i))
                        .sum();
    }

    private int timesBlamed(Edge edge) {
        return blames.containsKey(edge) ? blames.get(edge).count() : 0;
    }

    /** The tick at which the edge was last blamed, if it ever was. */
    OptionalInt blamedAt(Edge edge) {
        return blames.containsKey(edge) ? OptionalInt.of(blames.get(edge).tick()) : OptionalInt.empty();
    }
}
