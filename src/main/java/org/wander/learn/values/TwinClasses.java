package org.wander.learn.values;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.wander.learn.Bits;

/** Finds the classes that were made twice, before they could be compared. They never differ, and either agree often or share a source. */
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
        Apartness apartness = new Apartness(graph, lineages);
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
                    if (!graph.isRetired(state, older)
                            && !apartness.areApart(state, older, newer)
                            && (shareSource(state, older, newer) || agreements(known, older, newer) >= enough)) {
                        graph.merge(state, older, newer);
                        hasMerged = true;
                    }
                }
            }
        }
        return hasMerged;
    }

    private boolean shareSource(int state, int first, int second) {
        return graph.transitionsInto(state)
                .intStream()
                .mapToObj(graph::sources)
                .anyMatch(row -> row[first] >= 0 && row[first] == row[second]);
    }

    private int agreements(IntArrayList ticks, int first, int second) {
        int agreements = 0;
        int last = UNKNOWN;
        for (int i = 0; i < ticks.size(); i++) {
            int value = lineages.value(ticks.getInt(i), first);
            if (value != last && value == lineages.value(ticks.getInt(i), second)) {
                agreements++;
                last = value;
            }
        }
        return agreements;
    }
}
