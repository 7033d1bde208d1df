package org.wander.learn.states;

import static java.util.stream.Collectors.groupingBy;

import java.util.Arrays;
import java.util.List;

/**
 * The edges that give a reading of their own, and have yet to be followed by every action. Such a reading hints at a state
 * of its own, and where the edge is far away, as at the deep end of a lock, a count of moves says little of its testing.
 */
final class LooseEnds {
    private LooseEnds() {}

    /** Only edges taken after the given moment count, since the others may be out of reach. */
    static boolean remain(Labelling labelling, int since) {
        labelling.history.charge(labelling.edgeCount());
        return labelling.liveStates().stream()
                .flatMap(state -> Arrays.stream(state.edges))
                .filter(edge -> !edge.moments.isEmpty())
                .collect(groupingBy(edge -> edge.symbol))
                .values()
                .stream()
                .filter(alike -> alike.size() == 1)
                .flatMap(List::stream)
                .anyMatch(edge -> edge.moments.intStream().anyMatch(moment -> moment > since)
                        && lacksSequel(edge, labelling.history));
    }

    private static boolean lacksSequel(Arrival edge, History history) {
        long sequels = edge.moments
                .intStream()
                .filter(moment -> moment < history.now())
                .map(history::action)
                .distinct()
                .count();
        return sequels < history.actionCount();
    }
}
