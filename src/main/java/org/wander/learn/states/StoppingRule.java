package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import org.wander.model.MealyMachine;
import org.wander.text.Words;

/**
 * Says when the model has been tested enough. The moves that it took to find the last state are the best guide to how
 * well hidden the next would be, so the model must stand for several times as long again.
 */
final class StoppingRule {
    private static final double MAX_FACTOR = 7.5;
    /** A world that was learned in very few moves among few actions is simple, and needs a smaller multiple. */
    private static final int CHOICES_PER_FACTOR = 200;
    /** A reading that its action gives in most states says little, so others must be seen this often... */
    private static final int TELLING_READINGS = 30;
    /** ...unless there have been none for this long. */
    private static final int SILENCE = 60_000;
    /** However quickly it was found, a model gets these moves for each edge and action after it, up to a limit. */
    private static final int FLOOR_PER_SEQUEL = 3;

    private static final int MAX_FLOOR_PER_EDGE = 40;
    private static final int MIN_MOVES = 600;
    /** With this many states, a hidden one may take two actions to show, so the floor counts pairs of them. */
    private static final int DEEP_STATES = 12;

    private static final double FLOOR_PER_TWO_SEQUELS = 1.3;
    private static final int MAX_DEEP_FLOOR_PER_EDGE = 160;

    /** While a world that seemed simple has {@link LooseEnds}, testing goes on by this share at a time, up to a limit. */
    private static final double EXTENSION = 0.25;

    private static final double MAX_EXTENSION = 3;

    private static final int SHAPE_DEPTH = 5;

    private final History history;
    private final Labelling labelling;
    private final Hypothesis hypothesis;
    private final Long2IntOpenHashMap quietByShape = new Long2IntOpenHashMap();
    private int edgeChanges;
    private long shape;
    private int unsettled;
    private int changedAt;
    private int counted;
    private int telling;
    private double extension;
    private boolean isTiedUp;

    StoppingRule(Hypothesis hypothesis) {
        this.hypothesis = hypothesis;
        labelling = hypothesis.labelling;
        history = labelling.history;
        edgeChanges = labelling.edgeChanges();
    }

    /** Takes note of the ticks just gone by, and of whether the learner is now testing. */
    void catchUp(boolean testing) {
        unsettled += testing ? 0 : 1;
        if (edgeChanges != labelling.edgeChanges() && (labelling.quorum == 1 || testing)) {
            edgeChanges = labelling.edgeChanges();
            changedAt = history.now() - (labelling.quorum == 1 ? 0 : quietCarriedOver());
            counted = history.now();
            telling = 0;
            extension = 0;
            isTiedUp = false;
        }
        for (; counted < history.now(); counted++) {
            Arrival edge = labelling.edge(counted + 1);
            telling += edge != null && !labelling.habits.isUsual(edge.symbol) ? 1 : 0;
        }
        if (testing && !isTiedUp && isMet()) {
            isTiedUp = factor() == MAX_FACTOR || extension >= MAX_EXTENSION || !LooseEnds.remain(labelling, changedAt);
            extension += isTiedUp ? 0 : EXTENSION;
        }
    }

    /** Noise now and then has a right decision taken back and made again. A model that comes back keeps its credit. */
    private int quietCarriedOver() {
        quietByShape.put(shape, quiet());
        shape = shapeOf(hypothesis.toModel(labelling.current()).minimal());
        return quietByShape.get(shape);
    }

    /** A hash of a machine that does not depend on how its states are numbered. */
    private static long shapeOf(MealyMachine machine) {
        long[] colours = new long[machine.size()];
        for (int round = 0; round < SHAPE_DEPTH; round++) {
            long[] before = colours.clone();
            for (int state = 0; state < colours.length; state++) {
                for (int action = 0; action < machine.actionCount(); action++) {
                    int next = machine.next(state, action);
                    colours[state] += next == UNKNOWN ? 0 : before[next];
                    for (int sensor = 0; sensor < machine.sensorCount(); sensor++) {
                        colours[state] = HashCommon.mix(colours[state] + machine.output(state, action, sensor) + 1);
                    }
                }
            }
        }
        return Arrays.stream(colours).sum();
    }

    boolean isMet() {
        return quiet() >= (1 + extension) * needed() && (telling >= TELLING_READINGS || quiet() >= SILENCE);
    }

    /** The moves that have gone on finding the model, rather than on testing it. */
    int movesToFind() {
        return Math.max(changedAt, unsettled);
    }

    /** The moves since the model last changed. */
    private int quiet() {
        return history.now() - changedAt;
    }

    String evidence() {
        return (labelling.quorum == 1
                        ? "The model predicted every reading in "
                        : "The model held, noise aside, through ")
                + Words.number(quiet()) + " moves aimed at its least tested paths, after the "
                + Words.number(history.firstTick() + changedAt) + " that it took to find.";
    }

    private double factor() {
        return Math.min(MAX_FACTOR, (double) changedAt * history.actionCount() / CHOICES_PER_FACTOR);
    }

    private double needed() {
        int actions = history.actionCount();
        double perEdge = Math.min(MAX_FLOOR_PER_EDGE, FLOOR_PER_SEQUEL * actions);
        if (labelling.size() >= DEEP_STATES) {
            perEdge = Math.max(perEdge, Math.min(MAX_DEEP_FLOOR_PER_EDGE, FLOOR_PER_TWO_SEQUELS * actions * actions));
        }
        return Math.max(factor() * changedAt, Math.max(MIN_MOVES, perEdge * labelling.edgeCount()));
    }
}
