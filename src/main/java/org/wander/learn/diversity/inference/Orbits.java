package org.wander.learn.diversity.inference;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.stream.IntStream;

/** What the sensors can read, found by following a graph's settled edges from them. */
public final class Orbits {
    private Orbits() {}

    /** The classes that the first sensor reads, as far as is known, if the actions are repeated. */
    public static IntList orbit(DraftGraph graph, IntList word) {
        boolean[] seen = new boolean[graph.size()];
        IntList orbit = new IntArrayList();
        for (int at = 0; at != UNKNOWN && !seen[at]; ) {
            seen[at] = true;
            orbit.add(at);
            for (int i = word.size() - 1; i >= 0 && at != UNKNOWN; i--) {
                at = graph.source(at, word.getInt(i));
            }
        }
        return orbit;
    }

    /** The orbit of an action if it leads back to the first sensor's class, and otherwise no classes. */
    public static IntList cycle(DraftGraph graph, int action) {
        IntList orbit = orbit(graph, IntList.of(action));
        return graph.source(orbit.getInt(orbit.size() - 1), action) == 0 ? orbit : IntList.of();
    }

    /** The classes whose values can reach a sensor, nearest first. */
    static int[] readableClasses(DraftGraph graph) {
        return search(graph, new int[graph.size()]).toIntArray();
    }

    /** For each class, how many moves it takes to read it; 0 if it cannot be read. */
    public static IntList distances(DraftGraph graph) {
        int[] distances = new int[graph.size()];
        search(graph, distances);
        return IntArrayList.wrap(distances);
    }

    private static IntList search(DraftGraph graph, int[] distances) {
        IntList found = IntArrayList.toList(IntStream.range(0, graph.sensorCount()));
        for (int i = 0; i < found.size(); i++) {
            for (int action = 0; action < graph.actionCount(); action++) {
                int source = graph.source(found.getInt(i), action);
                if (source >= graph.sensorCount() && distances[source] == 0) {
                    distances[source] = distances[found.getInt(i)] + 1;
                    found.add(source);
                }
            }
        }
        return found;
    }
}
