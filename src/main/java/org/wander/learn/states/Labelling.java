package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The hypothesis, and the state that it puts the robot in at each moment. Moment t is just before tick t. Its label is
 * the target of the edge just taken, or failing that, of the landmark just seen. Changing a target relabels what follows.
 */
@SuppressWarnings("NullAway")
final class Labelling {
    /** Where readings can be wrong, a second wrong one within this many ticks means that the robot is lost. */
    private static final int LOST_WITHIN = 6;

    private final History history;
    private final Habits habits;
    private final List<State> states = new ArrayList<>();
    private final ObjectArrayList<@Nullable State> labels = new ObjectArrayList<>();
    private final ObjectArrayList<@Nullable Arrival> landmarks = new ObjectArrayList<>();
    /** Each moment's index in its edge's list of moments, or of dissent. */
    private final Counts indexes = new Counts();

    private final List<Arrival> emptied = new ArrayList<>();
    /** Undecided arrivals with new evidence. */
    final Queue<Arrival> pending = new ArrayDeque<>();
    /** Moments after ticks that may disagree with their edges. */
    final IntArrayList surprises = new IntArrayList();

    int quorum = 1;
    boolean slips;
    private int size;
    private int version;

    Labelling(History history, Habits habits) {
        this.history = history;
        this.habits = habits;
        labels.add(null);
        landmarks.add(null);
    }

    /** Every state that there has been, by number. */
    List<State> states() {
        return states;
    }

    /** The number of live states. */
    int size() {
        return size;
    }

    /** A number that changes whenever the hypothesis does. */
    int version() {
        return version;
    }

    int now() {
        return labels.size() - 1;
    }

    @Nullable
    State label(int moment) {
        return labels.get(moment);
    }

    /** The edge taken just before the moment, whether or not it gave its symbol. */
    @Nullable
    Arrival edgeTaken(int moment) {
        State state = moment == 0 || history.breaksBefore(moment - 1) ? null : label(moment - 1);
        return state == null ? null : state.edges[history.action(moment - 1)];
    }

    /** The edge that leads to the moment. */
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

    /** The arrival that gives the moment its label. */
    @Nullable
    Arrival reason(int moment) {
        Arrival edge = edgeTaken(moment);
        if (edge != null && edge.target != null && (!dissents(moment) || isExcused(moment))) {
            return edge;
        }
        Arrival landmark = landmark(moment);
        return landmark != null && landmark.target != null ? landmark : null;
    }

    private boolean isExcused(int moment) {
        boolean excused = quorum > 1;
        for (int earlier = moment - 1; excused && earlier > Math.max(0, moment - LOST_WITHIN); earlier--) {
            excused = edge(earlier) != null;
        }
        return excused;
    }

    /** Takes in the next tick. */
    void advance() {
        labels.add(null);
        landmarks.add(null);
        link(now());
        relabel(now());
    }

    State newState() {
        states.add(new State(states.size(), history));
        return states.get(states.size() - 1);
    }

    /** Says which landmark was seen just before a moment, if any. */
    void setLandmark(int moment, @Nullable Arrival landmark) {
        Arrival old = landmarks.set(moment, landmark);
        if (old != null && old.moments.rem(moment)) {
            old.forgetRuns();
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

    void setTarget(Arrival arrival, @Nullable State target) {
        aim(arrival, target);
        IntArrayList moments = arrival.moments.clone();
        moments.addAll(arrival.dissent);
        moments.sort(null);
        for (int i = 0; i < moments.size(); i++) {
            relabel(moments.getInt(i));
        }
        touch(arrival);
    }

    private void aim(Arrival arrival, @Nullable State target) {
        countTarget(arrival, -1);
        if (arrival.target != null) {
            arrival.target.entries.remove(arrival);
        }
        arrival.target = target;
        if (target != null) {
            target.entries.add(arrival);
        }
        countTarget(arrival, 1);
        arrival.rivals.clear();
        version++;
    }

    private void countTarget(Arrival arrival, int change) {
        if (arrival.source != null && arrival.target != null) {
            habits.countTarget(arrival.source.id, arrival.symbol, arrival.target.id, change);
        }
    }

    /** Gives an edge another symbol, or none. It loses its target. */
    void setSymbol(Arrival edge, int symbol) {
        if (edge.target != null) {
            setTarget(edge, null);
        }
        IntArrayList moments = edge.moments.clone();
        moments.addAll(edge.dissent);
        moments.forEach(this::unlink);
        if (edge.symbol != UNKNOWN) {
            habits.countOutput(edge.symbol, -1);
        }
        edge.symbol = symbol;
        if (symbol != UNKNOWN) {
            habits.countOutput(symbol, 1);
        }
        edge.tests = 0;
        edge.replaysOwed = 0;
        moments.forEach(this::link);
        version++;
    }

    /** Clears the edges that have lost all their moments, and says whether there were any. */
    boolean tidy() {
        boolean any = !emptied.isEmpty();
        while (!emptied.isEmpty()) {
            Arrival edge = emptied.remove(emptied.size() - 1);
            if (edge.moments.isEmpty() && edge.symbol != UNKNOWN) {
                setSymbol(edge, edge.dissent.isEmpty() ? UNKNOWN : history.symbol(edge.dissent.getInt(0) - 1));
            }
        }
        return any;
    }

    private void relabel(int from) {
        for (int moment = from; ; moment++) {
            Arrival reason = reason(moment);
            State state = reason == null ? null : reason.target;
            if (slips
                    && state != null
                    && dissents(moment)
                    && reason.source != null
                    && history.repeatsReading(moment - 1)) {
                state = reason.source;
            }
            State old = label(moment);
            history.work += 4;
            if (state == old) {
                return;
            }
            if (moment < now()) {
                unlink(moment + 1);
            }
            labels.set(moment, state);
            size -= old != null && --old.visits == 0 ? 1 : 0;
            size += state != null && state.visits++ == 0 ? 1 : 0;
            if (landmark(moment) != null) {
                touch(landmark(moment));
            }
            if (moment == now()) {
                return;
            }
            link(moment + 1);
        }
    }

    private void link(int moment) {
        Arrival edge = edgeTaken(moment);
        if (edge == null) {
            return;
        }
        if (edge.symbol == UNKNOWN) {
            setSymbol(edge, history.symbol(moment - 1));
        }
        IntArrayList list = dissents(moment) ? edge.dissent : edge.moments;
        indexes.set(moment, list.size());
        list.add(moment);
        if (dissents(moment)) {
            surprises.add(moment);
        } else {
            touch(edge);
        }
    }

    private void unlink(int moment) {
        Arrival edge = edgeTaken(moment);
        if (edge == null) {
            return;
        }
        IntArrayList list = dissents(moment) ? edge.dissent : edge.moments;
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

    void touch(Arrival arrival) {
        arrival.forgetRuns();
        if (arrival.target == null && !arrival.pending) {
            arrival.pending = true;
            pending.add(arrival);
        }
    }
}
