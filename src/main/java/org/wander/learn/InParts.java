package org.wander.learn;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.wander.model.Model;
import org.wander.model.Parts;
import org.wander.model.Tables;

/** The whereabouts in each part, by the ticks that it listens to. */
final class InParts implements Whereabouts {
    private final Parts whole;
    private final Trace trace;
    private final List<Trace> views = new ArrayList<>();
    private final List<Whereabouts> places = new ArrayList<>();
    private final IntList wild;
    private int[] held;

    InParts(Parts whole, Trace trace) {
        this.whole = whole;
        this.trace = trace;
        wild = whole.wildSensors();
        held = Tables.unknown(whole.sensorCount());
        for (Parts.Part part : whole.parts()) {
            Trace view = new Trace(part.actions().size(), part.sensors().size());
            views.add(view);
            places.add(Whereabouts.since(0, part.model(), view));
        }
    }

    @Override
    public boolean hear(int tick) {
        int[] expected = held.clone();
        held = trace.reading(tick);
        wild.forEach(sensor -> expected[sensor] = UNKNOWN);
        boolean fits = true;
        for (int i = 0; i < views.size(); i++) {
            Parts.Part part = whole.parts().get(i);
            int own = part.actions().indexOf(trace.action(tick));
            if (own >= 0) {
                views.get(i).add(own, part.share(held));
                fits &= places.get(i).hear(views.get(i).length() - 1);
                part.sensors().forEach(sensor -> expected[sensor] = UNKNOWN);
            }
        }
        return fits && !trace.contradicts(tick, expected);
    }

    @Override
    public Optional<int[]> question() {
        return IntStream.range(0, places.size())
                .boxed()
                .flatMap(i -> places.get(i).question().stream().map(own -> IntStream.of(own)
                        .map(whole.parts().get(i).actions()::getInt)
                        .toArray()))
                .findFirst()
                .or(() -> Optional.of(new int[1]).filter(anyAction -> held[0] == UNKNOWN));
    }

    @Override
    public Model model() {
        return whole.with(i -> places.get(i).model(), held);
    }
}
