package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The states, filed by as much as is known of their responses to the homing word, so that look-alikes are found fast. */
final class Catalogue {
    private static final int SAMPLED_RUNS = 40;

    private static final class Drawer {
        final int symbol;
        final int depth;
        final List<Drawer> inner = new ArrayList<>(2);
        final List<State> states = new ArrayList<>(1);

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
            return inner.get(inner.size() - 1);
        }
    }

    private final History history;
    private final Labelling labelling;
    private final IntArrayList word;
    private Drawer root = new Drawer(UNKNOWN, 0);
    private int firstAction = UNKNOWN;

    Catalogue(History history, Labelling labelling, IntArrayList word) {
        this.history = history;
        this.labelling = labelling;
        this.word = word;
    }

    void add(State state, Place runs) {
        descend(runs, null).states.add(state);
    }

    /** Files every live state again, by what is known now. */
    void refile() {
        root = new Drawer(UNKNOWN, 0);
        firstAction = word.getInt(0);
        labelling.states().stream().filter(State::isLive).forEach(state -> add(state, runsFrom(state)));
    }

    /** Some of the runs from a state that begin as the homing word does. */
    Place runsFrom(State state) {
        IntArrayList starts = new IntArrayList();
        IntArrayList moments = state.edges[word.getInt(0)].moments;
        for (int i = 0; i < Math.min(moments.size(), SAMPLED_RUNS); i++) {
            starts.add(moments.getInt(i) - 1);
        }
        return new Runs(history, starts).root();
    }

    /** The live states whose responses agree with that of the runs, as far as both are known. */
    List<State> lookAlikes(Place runs) {
        if (firstAction != word.getInt(0)) {
            refile();
        }
        List<State> states = new ArrayList<>();
        collect(descend(runs, states), states);
        states.removeIf(state -> !state.isLive());
        return states;
    }

    private Drawer descend(Place runs, @Nullable List<State> passed) {
        Drawer drawer = root;
        for (Place place = runs; place != null && drawer.depth < word.size(); ) {
            int action = word.getInt(drawer.depth);
            if (place.lead(action) < labelling.quorum) {
                break;
            }
            if (passed != null) {
                passed.addAll(drawer.states);
            }
            history.work += 3;
            drawer = drawer.open(place.symbol(action));
            place = place.after(action);
        }
        return drawer;
    }

    private void collect(Drawer drawer, List<State> states) {
        history.work += 2;
        states.addAll(drawer.states);
        for (int i = 0; i < drawer.inner.size(); i++) {
            collect(drawer.inner.get(i), states);
        }
    }
}
