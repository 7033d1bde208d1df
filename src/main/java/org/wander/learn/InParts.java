package org.wander.learn;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.wander.model.Coupling;
import org.wander.model.Model;
import org.wander.model.Parts;
import org.wander.model.Simulator;
import org.wander.model.Tables;

/** The whereabouts in each part, by the ticks that it listens to. */
final class InParts implements Whereabouts {
    private final Parts whole;
    private final Trace trace;
    private final List<Trace> views = new ArrayList<>();
    private final List<Whereabouts> places = new ArrayList<>();
    private final IntList wild;
    private final int[] predicted;
    private final Set<IntList> refusals = new HashSet<>();
    private int[] held;
    /** Runs parts that hold each other up, once all their states are known. */
    private @Nullable Simulator together;

    InParts(Parts whole, Trace trace) {
        this.whole = whole;
        this.trace = trace;
        wild = whole.wildSensors();
        predicted = new int[whole.sensorCount()];
        held = Tables.unknown(whole.sensorCount());
        whole.guards().forEach(guard -> refusals.add(tickOf(guard.at().part(), guard.action(), guard.reading())));
        for (Parts.Part part : whole.parts()) {
            Trace view = new Trace(part.actions().size(), part.sensors().size());
            views.add(view);
            places.add(Whereabouts.since(0, part.model(), view));
        }
    }

    private static IntList tickOf(int part, int action, IntList reading) {
        IntList key = IntArrayList.of(part, action);
        key.addAll(reading);
        return key;
    }

    @Override
    public boolean hear(int tick) {
        if (together != null) {
            together.step(trace.action(tick), predicted);
            return !trace.contradicts(tick, predicted);
        }
        boolean fits = hearApart(tick);
        if (fits && !refusals.isEmpty() && question().isEmpty()) {
            together = model().simulator();
        }
        return fits;
    }

    /** A refusal leaves a part as it was, whatever the others' states. */
    private boolean hearApart(int tick) {
        int[] expected = held.clone();
        held = trace.reading(tick);
        wild.forEach(sensor -> expected[sensor] = UNKNOWN);
        boolean fits = true;
        for (int i = 0; i < views.size(); i++) {
            Parts.Part part = whole.parts().get(i);
            int own = part.actions().indexOf(trace.action(tick));
            if (own >= 0) {
                if (!refusals.contains(tickOf(i, own, IntList.of(part.share(held))))) {
                    views.get(i).add(own, part.share(held));
                    fits &= places.get(i).hear(views.get(i).length() - 1);
                }
                part.sensors().forEach(sensor -> expected[sensor] = UNKNOWN);
            }
        }
        return fits && !trace.contradicts(tick, expected);
    }

    @Override
    public Optional<int[]> question() {
        IntList actions = new IntArrayList();
        for (int i = 0; i < places.size() && together == null; i++) {
            Optional<int[]> own = places.get(i).question();
            if (own.isPresent()) {
                actions.addAll(new Coupling((Parts) model()).after(actions).clearWay(i));
                IntStream.of(own.get())
                        .map(whole.parts().get(i).actions()::getInt)
                        .forEach(actions::add);
            }
        }
        return actions.isEmpty()
                ? Optional.of(new int[1]).filter(anyAction -> held[0] == UNKNOWN)
                : Optional.of(actions.toIntArray());
    }

    @Override
    public Model model() {
        return together == null ? whole.with(i -> places.get(i).model(), held) : together.model();
    }
}
