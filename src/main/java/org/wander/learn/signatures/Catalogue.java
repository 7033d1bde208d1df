package org.wander.learn.signatures;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The states, filed by what is known of their responses to the homing word, so that look-alikes are found fast. */
final class Catalogue {
    private static final int SAMPLED_RUNS = 40;
    private static final int MAX_TRIED = 150;

    private static final class Drawer {
        final int symbol;
        final int depth;
        final List<Drawer> inner = new ArrayList<>(2);
        final List<BasisState> states = new ArrayList<>();
        /** The number of states here and in the inner drawers. */
        int total;

        Drawer(int symbol, int depth) {
            this.symbol = symbol;
            this.depth = depth;
        }

        Drawer open(int next) {
            for (int i = 0; i < inner.size(); i++) {
                if (inner.get(i).symbol == next) {
                    return inner.get(i);
                }
            }
            inner.add(new Drawer(next, depth + 1));
            return inner.getLast();
        }
    }

    private final Stretch history;
    private final Labelling labelling;
    private final HomingTree landmarks;
    private final IntArrayList word;
    private Drawer root = new Drawer(UNKNOWN, 0);
    private int filedUnder = UNKNOWN;

    Catalogue(Labelling labelling, HomingTree landmarks) {
        this.labelling = labelling;
        this.landmarks = landmarks;
        history = labelling.history;
        word = landmarks.word();
    }

    void add(BasisState state, Place runs) {
        descend(runs, drawer -> drawer.total++, true).states.add(state);
    }

    /** Files every live state again, by what is known now. */
    void refile() {
        root = new Drawer(UNKNOWN, 0);
        filedUnder = word.getInt(0);
        labelling.liveStates().forEach(state -> add(state, responses(state)));
    }

    /** Some runs from a state that follow the homing word or, if none has gone all the way, what the edges predict. */
    private Place responses(BasisState state) {
        IntArrayList moments = state.edges[word.getInt(0)].moments;
        IntArrayList starts = new IntArrayList();
        for (int i = 0; i < Math.min(moments.size(), SAMPLED_RUNS); i++) {
            starts.add(moments.getInt(i) - 1);
        }
        ObservationTree runs = new ObservationTree(history, starts);
        return landmarks.hasSignature(runs) ? runs : state;
    }

    /** The live states whose responses agree with the place's, as far as both are known. */
    List<BasisState> lookAlikes(Place place) {
        List<BasisState> states = new ArrayList<>();
        Drawer last = find(place, drawer -> states.addAll(drawer.states));
        last.inner.forEach(drawer -> collect(drawer, states));
        states.removeIf(state -> !state.isLive());
        return states;
    }

    /** The look-alikes, or none if there are too many to try one by one. */
    List<BasisState> fewLookAlikes(Place place) {
        return crowd(place) > MAX_TRIED ? new ArrayList<>() : lookAlikes(place);
    }

    /** The state's look-alikes, other than itself. One of which too little is known has none yet. */
    List<BasisState> twinsOf(BasisState state) {
        List<BasisState> twins = fewLookAlikes(responses(state));
        twins.remove(state);
        return twins;
    }

    /** Roughly how many look-alikes there are, found without listing them. */
    int crowd(Place place) {
        return find(place, drawer -> {}).total;
    }

    private Drawer find(Place place, Consumer<Drawer> onEach) {
        if (filedUnder != word.getInt(0)) {
            refile();
        }
        return descend(place, onEach, false);
    }

    private Drawer descend(Place start, Consumer<Drawer> onEach, boolean filing) {
        Drawer drawer = root;
        onEach.accept(drawer);
        for (Place place = start; place != null && drawer.depth < word.size() && (filing || drawer.total > 0); ) {
            int action = word.getInt(drawer.depth);
            if (place.lead(action) <= 0) {
                break;
            }
            history.charge(4);
            drawer = drawer.open(place.symbol(action));
            onEach.accept(drawer);
            place = place.after(action);
        }
        return drawer;
    }

    private void collect(Drawer drawer, List<BasisState> states) {
        history.charge(2);
        states.addAll(drawer.states);
        for (int i = 0; i < drawer.inner.size(); i++) {
            collect(drawer.inner.get(i), states);
        }
    }
}
