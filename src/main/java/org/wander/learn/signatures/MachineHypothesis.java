package org.wander.learn.signatures;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.wander.model.MealyMachine;

/**
 * The machine that the evidence points to, and the parts that keep it in line with that evidence.
 *
 * <p>The {@link Labelling} holds the states and edges, and {@link HomingTree} place the robot when edges cannot. The
 * {@link Judge} decides where each {@link Arrival} leads. A surprise has {@link WrongTurns} or {@link Retractions} take a decision back,
 * {@link Rivals} question old ones when a state is found, and {@link Pruning} clears up after mistakes.
 */
final class MachineHypothesis {
    /** The most work in one settling, so that no world can hold the learner up. The rest waits for the next. */
    private static final long MAX_WORK = 30_000_000;
    /** The homing action is reconsidered whenever the history has grown by this factor. */
    private static final double REVIEW_GROWTH = 1.3;

    private static final int LAST_REVIEW = 20_000;
    final Labelling labelling;
    final HomingTree landmarks;
    final Errands errands;
    final Retractions blame;
    final Rivals rivals;

    final Candidates candidates;

    private final Stretch history;
    private final WrongTurns wrongTurns;
    private final Judge judge;
    private final Pruning pruning;
    private int statesAnnounced;
    private int reviewedAt;

    MachineHypothesis(Stretch history, UniformRandomProvider random) {
        this.history = history;
        labelling = new Labelling(history);
        landmarks = new HomingTree(labelling, history.costs().draw(history.actionCount(), random));
        Catalogue catalogue = new Catalogue(labelling, landmarks);
        errands = new Errands(labelling);
        blame = new Retractions(labelling, landmarks, errands, random);
        rivals = new Rivals(labelling, catalogue);
        pruning = new Pruning(labelling, catalogue, rivals);

        wrongTurns = new WrongTurns(labelling, catalogue, rivals, blame);
        candidates = new Candidates(labelling, landmarks, catalogue);
        judge = new Judge(labelling, landmarks, catalogue, candidates, blame, errands);
    }

    /** Takes in the ticks that the history has gained. */
    void catchUp() {
        for (int tick = labelling.now(); tick < history.now(); tick++) {
            labelling.advance();
            landmarks.advance(tick);
        }
        if (history.now() > REVIEW_GROWTH * reviewedAt + 2 * history.actionCount() && reviewedAt < LAST_REVIEW) {
            reviewedAt = history.now();
            landmarks.preferReset();
        }

        if (pruning.isDue()) {
            settle();
            pruning.prune();
        }
    }

    /** Resolves conflicts, and decides whatever the evidence allows. */
    void settle() {
        for (long limit = history.work() + MAX_WORK; history.work() < limit; ) {
            labelling.tidy();
            history.charge(10);
            if (!labelling.surprises.isEmpty()) {
                accountFor(labelling.surprises.popInt());
            } else if (!labelling.pending.isEmpty()) {
                Arrival arrival = labelling.pending.remove();
                arrival.pending = false;
                judge.decide(arrival);
            } else if (statesAnnounced < labelling.states().size()) {
                rivals.add(labelling.states().get(statesAnnounced++));
            } else {
                return;
            }
        }
        labelling.tidy();
    }

    /** Has a decision taken back for a reading that differs from its edge's. */
    private void accountFor(int moment) {
        Arrival edge = labelling.edgeTaken(moment);
        if (edge == null || !labelling.dissents(moment)) {
            return;
        }
        int changes = labelling.changes();
        if (!wrongTurns.retractOneBefore(moment)) {
            if (edge.moments.isEmpty()) {
                labelling.setSymbol(edge, history.symbol(moment - 1));
            } else {
                blame.assign(
                        moment - 1, IntArrayList.toList(edge.moments.intStream().map(other -> other - 1)), 1);
            }
        }
        if (labelling.changes() != changes) {
            labelling.surprises.add(moment);
        }
    }

    /** Decides an arrival if it can, and says whether anything changed. */
    boolean reconsider(Arrival arrival) {
        int changes = labelling.changes();
        judge.decide(arrival);
        return labelling.changes() != changes;
    }

    /** Makes one state of two that nothing tells apart. */
    void merge(BasisState first, BasisState second) {
        BasisState lesser = first.uses < second.uses ? first : second;
        for (Arrival arrival : List.copyOf(lesser.entries)) {
            labelling.setTarget(arrival, lesser == first ? second : first);
        }
    }

    /** The machine in a given state, with its gaps filled as the world's habits suggest. */
    MealyMachine toModel(@Nullable BasisState current) {
        int actions = history.actionCount();
        int[] numbers = new int[labelling.states().size()];
        int size = 0;
        for (BasisState state : labelling.states()) {
            numbers[state.id] = state.isLive() ? size++ : UNKNOWN;
        }
        if (size == 0) {
            return MealyMachine.blank(actions, history.sensorCount());
        }
        int[] targets = new int[size * actions];
        int[] symbols = new int[size * actions];
        int[] usualSymbols = labelling.habits.usualSymbols();
        for (BasisState state : labelling.states()) {
            for (int action = 0; action < actions && state.isLive(); action++) {
                Arrival edge = state.edges[action];
                int index = numbers[state.id] * actions + action;
                symbols[index] = edge.symbol == UNKNOWN ? usualSymbols[action] : edge.symbol;
                int target = edge.target == null ? guessTarget(state, symbols[index]) : edge.target.id;
                targets[index] = target == UNKNOWN ? UNKNOWN : numbers[target];
            }
        }
        return history.machineOf(targets, symbols, current == null ? UNKNOWN : numbers[current.id]);
    }

    private int guessTarget(BasisState state, int symbol) {
        return symbol == UNKNOWN ? UNKNOWN : labelling.habits.likeliestTarget(state.id, symbol);
    }
}
