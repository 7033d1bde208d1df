package org.wander.world;

import java.util.List;
import java.util.stream.IntStream;
import org.wander.model.UpdateGraph;

/** What the built-in worlds share in building and reading their update graphs. */
final class Graphs {

    private Graphs() {}

    /** The current value of each class of a world that is an update graph. */
    static int[] valuesOf(SimulatedWorld world) {
        return ((UpdateGraph) world.truth()).values();
    }

    static List<String> numbered(String prefix, int count) {
        return IntStream.range(0, count).mapToObj(i -> prefix + i).toList();
    }
}
