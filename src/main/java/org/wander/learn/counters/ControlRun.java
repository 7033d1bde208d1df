package org.wander.learn.counters;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.wander.learn.counters.Guard.Leaf;

/** The path of a control machine through the sample, which most counters have no part in. */
final class ControlRun {
    /** The first ticks may be a device's start-up, or come before the machine has fallen into step. */
    static final int BURN_IN = 8;

    /** The edge taken at each tick. */
    final int[] edges;

    final int[] timesTaken;
    /** By control state and action: the guard that uses no counter, if the action has been taken there. */
    final @Nullable Leaf[] leaves;

    private final Sample sample;
    private final int[][] symbolsSeen;
    private @Nullable Context @Nullable [] contexts;

    ControlRun(CounterMachine machine, Sample sample) {
        this.sample = sample;
        int[] symbols = sample.symbols();
        int[] targets = machine.targets();
        int width = machine.symbolCount();
        edges = new int[symbols.length];
        timesTaken = new int[targets.length];
        Counter[] movers = machine.movers().toArray(Counter[]::new);
        int[] counts = new int[movers.length];
        for (int tick = 0, state = machine.start(); tick < symbols.length; tick++) {
            int edge = state * width + symbols[tick];
            edges[tick] = edge;
            timesTaken[edge] += tick < BURN_IN ? 0 : 1;
            state = targets[edge];
            for (int i = 0; i < movers.length; i++) {
                state = movers[i].stateAfter(counts[i], edge, state);
                counts[i] = movers[i].after(counts[i], edge);
            }
        }
        sample.charge(symbols.length / 2 + 5L * targets.length);
        leaves = new Leaf[machine.size() * sample.actionCount()];
        symbolsSeen = new int[leaves.length][0];
        for (int edge = 0; edge < targets.length; edge++) {
            if (timesTaken[edge] > 0) {
                int[] seen = symbolsSeen[contextOf(edge)];
                symbolsSeen[contextOf(edge)] = Arrays.copyOf(seen, seen.length + 1);
                symbolsSeen[contextOf(edge)][seen.length] = edge % width;
            }
        }
        for (int context = 0; context < leaves.length; context++) {
            int[] seen = symbolsSeen[context];
            int[] times = new int[seen.length];
            for (int i = 0; i < seen.length; i++) {
                times[i] = timesTaken[context / sample.actionCount() * width + seen[i]];
            }
            leaves[context] = seen.length == 0 ? null : Context.leaf(seen, times);
        }
    }

    int contextOf(int edge) {
        return edge / sample.symbolCount() * sample.actionCount() + sample.actionOf(edge % sample.symbolCount());
    }

    /** Whether the edge has been taken, and is not what its action usually reads in its state. */
    boolean isException(int edge) {
        Leaf leaf = leaves[contextOf(edge)];
        return leaf != null && timesTaken[edge] > 0 && leaf.symbol() != edge % sample.symbolCount();
    }

    /** By control state and action: the ticks, where they have more than one reading. */
    @Nullable
    Context[] contexts() {
        if (contexts == null) {
            contexts = gatherContexts();
        }
        return contexts;
    }

    private @Nullable Context[] gatherContexts() {
        sample.charge(edges.length + 5L * timesTaken.length);
        int[] contextOfEdge = new int[timesTaken.length];
        int[] outcomeOfEdge = new int[timesTaken.length];
        Arrays.setAll(contextOfEdge, this::contextOf);
        Arrays.setAll(
                outcomeOfEdge,
                edge -> Arrays.binarySearch(symbolsSeen[contextOfEdge[edge]], edge % sample.symbolCount()));
        IntArrayList[] ticks = new IntArrayList[leaves.length];
        Arrays.setAll(ticks, context -> new IntArrayList());
        for (int tick = BURN_IN; tick < edges.length; tick++) {
            int context = contextOfEdge[edges[tick]];
            if (symbolsSeen[context].length > 1) {
                ticks[context].add(tick);
            }
        }
        @Nullable Context[] gathered = new Context[leaves.length];
        for (int context = 0; context < gathered.length; context++) {
            int[] own = ticks[context].toIntArray();
            int[] outcomes = new int[own.length];
            for (int i = 0; i < own.length; i++) {
                outcomes[i] = outcomeOfEdge[edges[own[i]]];
            }
            gathered[context] = own.length == 0 ? null : new Context(sample, symbolsSeen[context], own, outcomes);
        }
        return gathered;
    }
}
