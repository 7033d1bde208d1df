package org.wander.learn.values;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.wander.learn.Bits;

/** Finds the classes that were made twice, before they could be compared. They show by always holding equal values. */
final class TwinClasses {
    /** Each pair of different values on which two classes agree in turn is worth about a bit. */
    private static final int SPARE_AGREEMENTS = 4;

    private final ValueGraph graph;
    private final ValueLineages lineages;

    TwinClasses(ValueGraph graph, ValueLineages lineages) {
        this.graph = graph;
        this.lineages = lineages;
    }

    /** Says whether there were any. */
    boolean merge() {
        List<IntArrayList> ticksIn = Stream.generate(IntArrayList::new)
                .limit(graph.controller.size())
                .toList();
        IntStream.range(0, lineages.length())
                .filter(tick -> lineages.stateAfter(tick) != UNKNOWN)
                .forEach(tick -> ticksIn.get(lineages.stateAfter(tick)).add(tick));
        boolean hasMerged = false;
        for (int state = 0; state < ticksIn.size(); state++) {
            double enough = SPARE_AGREEMENTS + 2 * Bits.toChoose(graph.classCount(state));
            for (int newer = graph.sensorCount; newer < graph.classCount(state); newer++) {
                int testClass = newer;
                IntArrayList known = IntArrayList.toList(
                        ticksIn.get(state).intStream().filter(tick -> lineages.value(tick, testClass) != UNKNOWN));
                for (int older = graph.sensorCount; older < newer && !graph.isRetired(state, newer); older++) {
                    if (!graph.isRetired(state, older) && agreements(known, older, newer) >= enough) {
                        graph.merge(state, older, newer);
                        hasMerged = true;
                    }
                }
            }
        }
        return hasMerged;
    }

    /** None, if they ever differ. */
    private int agreements(IntArrayList ticks, int first, int second) {
        int agreements = 0;
        int last = UNKNOWN;
        for (int i = ticks.size() - 1; i >= 0; i--) {
            int one = lineages.value(ticks.getInt(i), first);
            int other = lineages.value(ticks.getInt(i), second);
            if (one != UNKNOWN && other != UNKNOWN) {
                if (one != other) {
                    return 0;
                }
                agreements += one == last ? 0 : 1;
                last = one;
            }
        }
        return agreements;
    }
}
