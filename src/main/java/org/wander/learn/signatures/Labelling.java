package org.wander.learn.signatures;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Bits;

/**
 * The states and edges, and the state that they put the robot in at each moment. A moment's label is the target of the
 * edge just taken or, failing that, of the landmark just seen. Changing a target relabels what follows.
 */
final class Labelling {
    final Stretch history;
    final EdgePrior habits;
    final Provenance provenance = new Provenance(this);
    /** Undecided arrivals with new evidence. */
    final Queue<Arrival> pending = new ArrayDeque<>();
    /** Moments that have come to dissent from their edges. */
    final IntArrayList surprises = new IntArrayList();

    private final List<BasisState> states = new ArrayList<>();
    private final List<@Nullable BasisState> labels = new ArrayList<>();
    private final List<@Nullable Arrival> landmarks = new ArrayList<>();
    /** Each moment's index in its edge's list of moments, or of dissent. */
    private final GrowingInts indexes = new GrowingInts();

    private final Queue<Arrival> emptied = new ArrayDeque<>();
    private int size;
    private int edgeChanges;
    private int changes;

    Labelling(Stretch history) {
        this.history = history;

        habits = new EdgePrior(history);
        labels.add(null);
        landmarks.add(null);
    }

    /** Every state that there has been, by number. */
    List<BasisState> states() {
        return states;
    }

    List<BasisState> liveStates() {
        history.charge(states.size());
        return states.stream().filter(BasisState::isLive).toList();
    }

    /** The number of live states. */
    int size() {
        return size;
    }

    int edgeCount() {
        return size * history.actionCount();
    }

    double bitsToNameState() {
        return Bits.toChoose(size + 1);
    }

    /** The number of times that an edge has changed. */
    int edgeChanges() {
        return edgeChanges;
    }

    /** The number of times that an edge or a landmark has changed. */
    int changes() {
        return changes;
    }

    /** The last moment taken in. */
    int now() {
        return labels.size() - 1;
    }

    @Nullable
    BasisState current() {
        return history.breaksBefore(now()) ? null : label(now());
    }

    @Nullable
    BasisState label(int moment) {
        return labels.get(moment);
    }

    /** The edge taken just before the moment, whether or not it gave its symbol. */
    @Nullable
    Arrival edgeTaken(int moment) {
        BasisState state = moment == 0 || history.breaksBefore(moment - 1) ? null : label(moment - 1);
        return state == null ? null : state.edges[history.action(moment - 1)];
    }

    /** The edge taken just before the moment, if it gave its symbol. */
    @Nullable
    Arrival edge(int moment) {
        Arrival edge = edgeTaken(moment);
        return edge != null && edge.symbol == history.symbol(moment - 1) ? edge : null;
    }

    boolean dissents(int moment) {
        Arrival edge = edgeTaken(moment);
        return edge != null && edge.symbol != history.symbol(moment - 1);
    }

    @Nullable
    Arrival landmark(int moment) {
        return landmarks.get(moment);
    }

    /** Takes in the next tick. */
    void advance() {
        labels.add(null);
        landmarks.add(null);
        link(now());
        relabel(now());
    }

    BasisState newState(Arrival founder) {
        BasisState state = new BasisState(states.size(), founder, history);
        states.add(state);

        return state;
    }

    /** Says which landmark was seen just before a moment, if any. */
    void setLandmark(int moment, @Nullable Arrival landmark) {
        Arrival old = landmarks.set(moment, landmark);
        if (old != null) {
            old.moments.rem(moment);
            old.forgetRuns();
            changes++;
        }
        if (landmark != null) {
            if (landmark.target != null && !landmark.target.isLive()) {
                setTarget(landmark, null);
            }
            landmark.moments.add(moment);
            touch(landmark);
        }
        relabel(moment);
    }

    void setTarget(Arrival arrival, @Nullable BasisState target) {
        enter(arrival, -1);
        arrival.target = target;
        enter(arrival, 1);
        arrival.rivals = List.of();
        edgeChanges += arrival.source == null ? 0 : 1;
        changes++;
        IntArrayList moments = momentsAndDissent(arrival);
        moments.sort(null);
        moments.forEach(this::relabel);
        touch(arrival);
    }

    private void enter(Arrival arrival, int change) {
        BasisState target = arrival.target;
        if (target == null) {
            return;
        }
        if (change > 0) {
            target.entries.add(arrival);
        } else {
            target.entries.remove(arrival);
        }
        if (arrival.source != null) {
            habits.countTarget(arrival.source.id, arrival.symbol, target.id, change);
        }
    }

    /** Gives an edge another symbol, or none. It loses its target. */
    void setSymbol(Arrival edge, int symbol) {
        if (edge.target != null) {
            setTarget(edge, null);
        }
        IntArrayList moments = momentsAndDissent(edge);
        moments.forEach(this::unlink);
        if (edge.symbol != UNKNOWN) {
            habits.countOutput(edge.symbol, -1);
        }
        if (symbol != UNKNOWN) {
            habits.countOutput(symbol, 1);
        }
        edge.symbol = symbol;

        edge.visits = 0;
        edge.owed = new IntArrayList();
        moments.forEach(this::link);
        edgeChanges++;
        changes++;
    }

    private static IntArrayList momentsAndDissent(Arrival arrival) {
        IntArrayList moments = arrival.moments.clone();
        moments.addAll(arrival.dissent);
        return moments;
    }

    /** Clears the edges that have lost all their moments. It waits until now because most soon get some back. */
    void tidy() {
        for (Arrival edge = emptied.poll(); edge != null; edge = emptied.poll()) {
            if (edge.moments.isEmpty() && edge.symbol != UNKNOWN) {
                setSymbol(edge, edge.dissent.isEmpty() ? UNKNOWN : history.symbol(edge.dissent.getInt(0) - 1));
            }
        }
    }

    /** Notes that there is new evidence about an arrival. */
    void touch(Arrival arrival) {
        arrival.forgetRuns();
        if (arrival.target == null && !arrival.pending) {
            arrival.pending = true;
            pending.add(arrival);
        }
    }

    private void relabel(int from) {
        for (int moment = from; moment <= now(); moment++) {
            history.charge(6);
            Arrival reason = provenance.reason(moment);
            BasisState state = reason == null ? null : reason.target;
            if (state == label(moment)) {
                return;
            }
            unlink(moment + 1);
            countUse(labels.set(moment, state), -1);
            countUse(state, 1);
            link(moment + 1);
            Arrival landmark = landmark(moment);
            if (landmark != null) {
                touch(landmark);
            }
        }
    }

    private void countUse(@Nullable BasisState state, int change) {
        if (state != null) {
            size += Integer.signum(state.uses + change) - Integer.signum(state.uses);
            state.uses += change;
        }
    }

    private void link(int moment) {
        Arrival edge = moment > now() ? null : edgeTaken(moment);
        if (edge == null) {
            return;
        }
        if (edge.symbol == UNKNOWN) {
            setSymbol(edge, history.symbol(moment - 1));
        }
        boolean dissents = edge.symbol != history.symbol(moment - 1);
        IntArrayList list = dissents ? edge.dissent : edge.moments;
        indexes.set(moment, list.size());
        list.add(moment);
        if (dissents) {
            surprises.add(moment);
        } else {
            touch(edge);
        }
    }

    private void unlink(int moment) {
        Arrival edge = moment > now() ? null : edgeTaken(moment);
        if (edge == null) {
            return;
        }
        IntArrayList list = edge.symbol == history.symbol(moment - 1) ? edge.moments : edge.dissent;
        int last = list.popInt();
        if (last != moment) {
            list.set(indexes.get(moment), last);
            indexes.set(last, indexes.get(moment));
        }
        touch(edge);
        if (edge.moments.isEmpty()) {
            emptied.add(edge);
        }
    }
}
