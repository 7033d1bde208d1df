package org.wander.learn.testing;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;

/**
 * How likely each edge is to hide a state, to carry a hidden difference on, and to show one. These are judged from how
 * the edge compares with the machine's others.
 */
final class Suspicion {
    /** The chance that a hidden difference is still there to be seen after a change of state, and after a loop. */
    private static final double SURVIVES_EXIT = 0.35;

    private static final double SURVIVES_LOOP = 0.8;
    /** Even an action that always reads the same might not. */
    private static final double MIN_REVEAL = 0.02;
    /** How much less suspect an edge is for sharing its target with others of its state. */
    private static final double SIBLING_WEIGHT = 0.7;
    /** The number of imagined edges by which an action's readings lean on those of all actions. */
    private static final double BACK_OFF = 2.5;

    /** Edges like many others seldom hide a state. A dear one is worth that much less testing. */
    final double[] hides;

    final double[] carries;
    final double[] reveals;

    Suspicion(Atlas atlas) {
        int edges = atlas.edgeCount();
        hides = new double[edges];
        carries = new double[edges];
        reveals = new double[edges];
        int[] byReading = new int[edges];
        int[] bySymbol = new int[atlas.symbolCount()];
        int[] exitsBySymbol = new int[atlas.symbolCount()];
        Long2IntOpenHashMap alike = new Long2IntOpenHashMap();
        Long2IntOpenHashMap siblings = new Long2IntOpenHashMap();
        for (int edge = 0; edge < edges; edge++) {
            byReading[atlas.reading(edge)]++;
            bySymbol[atlas.symbol(edge)]++;
            exitsBySymbol[atlas.symbol(edge)] += atlas.loops(edge) ? 0 : 1;
            alike.addTo(likeness(atlas, edge), 1);
            siblings.addTo(ends(atlas, edge), 1);
        }
        for (int edge = 0; edge < edges; edge++) {
            int likeIt = alike.get(likeness(atlas, edge));
            hides[edge] = StrictMath.pow(siblings.get(ends(atlas, edge)), -SIBLING_WEIGHT)
                    / Math.sqrt(likeIt)
                    / atlas.costs.relative(atlas.action(edge));
            // Near 1 if the symbol leads to this target from almost everywhere, as a reset does.
            double gathering = (likeIt - 1) / (exitsBySymbol[atlas.symbol(edge)] + 0.5);
            carries[edge] = atlas.loops(edge) ? SURVIVES_LOOP : SURVIVES_EXIT * (1 - gathering);
            double anywhere = byReading[atlas.reading(edge)] / (edges + 1.0);
            double usualness = (bySymbol[atlas.symbol(edge)] + BACK_OFF * anywhere) / (atlas.size + BACK_OFF);
            reveals[edge] = 1 - usualness + MIN_REVEAL;
        }
    }

    private static long likeness(Atlas atlas, int edge) {
        return atlas.symbol(edge) * (atlas.size + 1L) + (atlas.loops(edge) ? atlas.size : atlas.target(edge));
    }

    private static long ends(Atlas atlas, int edge) {
        return (long) atlas.source(edge) * atlas.size + atlas.target(edge);
    }
}
