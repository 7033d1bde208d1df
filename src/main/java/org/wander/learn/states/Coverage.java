package org.wander.learn.states;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts which short paths have been tried, and so what another would add. A path tests each edge on it against the
 * chance that the edge really leads to a hidden look-alike of its target, which a later reading might give away.
 */
final class Coverage {
    /** The most edges before a reading that it counts as a test of. */
    private static final int REACH = 6;
    /** The chance that a hidden difference is still there to be seen after a change of state, and after a loop. */
    private static final double SURVIVES_EXIT = 0.35;

    private static final double SURVIVES_LOOP = 0.8;
    /** How fast suspicion fades with the tests that an edge has passed. */
    private static final double FADING = 0.3;
    /** What a path is worth the second time, when the past before it may differ. */
    private static final double SECOND_TRY = 0.1;
    /** Even an action that always reads the same might not. */
    private static final double MIN_REVEAL = 0.02;

    /** How much less suspect an edge is for sharing its target with others of its state. */
    private static final double SIBLING_WEIGHT = 0.7;

    /** One change hardly moves the habits of a large machine, so its edges are rated again less often. */
    private static final int STATES_PER_CHANGE = 10;

    private static final int MAX_TRIES = 100;
    private static final int MAX_SLOTS = 1 << 23;
    private static final int SLOTS_PER_TICK = 32;
    private static final int MIN_TICKS = 1024;

    /** What is expected of an edge in a test. */
    static final class Prospect {
        final Arrival edge;
        final int key;
        final State target;
        boolean loops;
        /** How likely the edge is to hide a state. Edges like many others seldom do. */
        double suspicion;
        /** How likely a hidden difference is to outlast the edge. */
        double carry;
        /** How likely the edge is to show a difference. */
        double reveal;

        double testsPassed;
        int ratedAt = -1;

        private Prospect(int key, Arrival edge, State target) {
            this.key = key;
            this.edge = edge;
            this.target = target;
        }

        double doubt() {
            return suspicion / (1 + FADING * testsPassed);
        }
    }

    private final History history;
    private final Labelling labelling;
    private final List<@Nullable Prospect> prospects = new ArrayList<>();
    private final List<Prospect> recent = new ArrayList<>();
    /** Paths are counted by hash, and a few collisions do no harm. */
    private byte[] tries = {};

    private int counted;
    private int recountedAt;
    private int changesAtRecount = -1;

    Coverage(Labelling labelling) {
        this.labelling = labelling;
        history = labelling.history;
    }

    /** Counts the paths taken since the last call, or all of them if the labels have changed much. */
    void update() {
        int now = labelling.now();
        if (now >= (labelling.edgeChanges() == changesAtRecount ? 3.0 : 1.25) * recountedAt) {
            changesAtRecount = labelling.edgeChanges();
            recountedAt = now;
            counted = 0;
            tries = new byte[Math.min(MAX_SLOTS, 2 * SLOTS_PER_TICK * Integer.highestOneBit(now + MIN_TICKS))];
            prospects.clear();
            recent.clear();
        }
        while (counted < now) {
            Arrival edge = labelling.edge(++counted);
            Prospect prospect = edge == null ? null : prospect(edge);
            if (prospect == null) {
                recent.clear();
            } else {
                value(recent, prospect, true);
                recent.add(prospect);
                if (recent.size() > REACH) {
                    recent.remove(0);
                }
            }
        }
    }

    /** The edges that the robot has just taken. */
    List<Prospect> recent() {
        return recent;
    }

    /** Null if the edge is open. */
    @Nullable
    Prospect prospect(Arrival edge) {
        State source = edge.source;
        State target = edge.target;
        if (source == null || target == null) {
            return null;
        }
        int key = source.id * history.actionCount() + edge.action;
        while (prospects.size() <= key) {
            prospects.add(null);
        }
        Prospect prospect = prospects.get(key);
        if (prospect == null || prospect.target != target) {
            prospect = new Prospect(key, edge, target);
            prospects.set(key, prospect);
        }
        if (prospect.ratedAt < 0 || labelling.edgeChanges() - prospect.ratedAt > labelling.size() / STATES_PER_CHANGE) {
            Habits habits = labelling.habits;
            double siblings = (double) Arrays.stream(source.edges)
                    .filter(other -> other.target == target)
                    .count();
            history.charge(10L + source.edges.length);
            prospect.ratedAt = labelling.edgeChanges();
            prospect.loops = target == source;
            prospect.suspicion = StrictMath.pow(siblings, -SIBLING_WEIGHT)
                    / Math.sqrt(habits.countAlike(source.id, edge.symbol, target.id));
            prospect.carry =
                    prospect.loops ? SURVIVES_LOOP : SURVIVES_EXIT * (1 - habits.gathering(edge.symbol, target.id));
            prospect.reveal = 1 - habits.outputChance(edge.symbol) + MIN_REVEAL;
        }
        return prospect;
    }

    /** What the reading of the next step would add to the testing of the edges on a path. */
    double value(List<Prospect> path, Prospect next) {
        return value(path, next, false);
    }

    private double value(List<Prospect> path, Prospect next, boolean taken) {
        long sequel = next.edge.action;
        double weight = next.reveal;
        double value = 0;
        history.charge(REACH);
        for (int i = path.size() - 1; i >= Math.max(0, path.size() - REACH); i--) {
            Prospect edge = path.get(i);
            long key = HashCommon.mix(HashCommon.mix(sequel + 1) + edge.key);
            int slot = (int) key & (tries.length - 1);
            double gain = tries[slot] == 0 ? weight : weight * SECOND_TRY / (tries[slot] * tries[slot]);
            value += gain * edge.doubt();
            if (taken) {
                edge.testsPassed += gain;
                tries[slot] = (byte) Math.min(MAX_TRIES, tries[slot] + 1);
            }
            weight *= edge.carry;
            // Loops are left out of the sequel, so one reading after a string of them tests them all.
            sequel = edge.loops ? sequel : key;
        }
        return value;
    }
}
