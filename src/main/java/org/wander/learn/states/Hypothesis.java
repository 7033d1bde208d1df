package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.wander.model.MealyMachine;

/**
 * The machine that the evidence points to, and the parts that keep it in line with that evidence.
 *
 * <p>The {@link Labelling} holds the states and edges, and {@link Landmarks} place the robot when edges cannot. The
 * {@link Judge} decides where each {@link Arrival} leads. {@link Surprises} have {@link Blame} take decisions back,
 * {@link Rivals} question old ones when a state is found, and {@link Pruning} clears up after mistakes.
 */
final class Hypothesis {
    /** The most work in one settling, so that no world can hold the learner up. The rest waits for the next. */
    private static final long MAX_WORK = 30_000_000;
    /** The homing action is reconsidered whenever the history has grown by this factor. */
    private static final double REVIEW_GROWTH = 1.3;

    private static final int LAST_REVIEW = 20_000;
    /** While lost in an inherited model, the ticks between attempts to find the place. */
    private static final int PIN_SPACING = 12;

    final Labelling labelling;
    final Landmarks landmarks;
    final Errands errands;
    final Blame blame;
    final Rivals rivals;
    final Dissent dissent;
    final Candidates candidates;

    private final History history;
    private final Surprises surprises;
    private final Judge judge;
    private final Pruning pruning;
    private int statesAnnounced;
    private int reviewedAt;
    private boolean inherited;

    /** Starts with nothing. {@code noise} is a first guess at the share of readings that are wrong. */
    Hypothesis(History history, double noise, UniformRandomProvider random) {
        this.history = history;
        labelling = new Labelling(history, NoiseProbe.quorumFor(noise));
        landmarks = new Landmarks(labelling, random.nextInt(history.actionCount()));
        Catalogue catalogue = new Catalogue(labelling, landmarks);
        errands = new Errands(labelling);
        blame = new Blame(labelling, landmarks, errands, random);
        rivals = new Rivals(labelling, catalogue);
        pruning = new Pruning(labelling, catalogue, rivals);
        dissent = new Dissent(labelling, noise);
        surprises = new Surprises(labelling, dissent, new WrongTurns(labelling, catalogue, rivals, blame), blame);
        candidates = new Candidates(labelling, landmarks, catalogue);
        judge = new Judge(labelling, landmarks, catalogue, candidates, blame, errands);
    }

    /** Adopts an earlier model's states and edges, which stand until the history contradicts them, and its place. */
    void inherit(MealyMachine model) {
        inherited = true;
        IntStream.range(0, model.size()).forEach(state -> labelling.newState(null));
        statesAnnounced = model.size();
        List<State> states = labelling.states();
        for (State state : states) {
            for (Arrival edge : state.edges) {
                labelling.setSymbol(edge, history.symbolOf(model, state.id, edge.action));
                labelling.setTarget(edge, states.get(model.next(state.id, edge.action)));
                labelling.habits.countDecision(false);
                edge.inherited = true;
            }
        }
        if (model.current() != UNKNOWN) {
            labelling.setTarget(pin(0), states.get(model.current()));
        }
    }

    /** Marks a moment with a landmark of its own. */
    private Arrival pin(int moment) {
        Arrival pin = Arrival.landmark(history);
        labelling.setLandmark(moment, pin);
        return pin;
    }

    /** Takes in the ticks that the history has gained. */
    void catchUp() {
        for (int tick = labelling.now(); tick < history.now(); tick++) {
            labelling.advance();
            if (inherited
                    && labelling.label(tick + 1) == null
                    && (tick % PIN_SPACING == 0 || history.breaksBefore(tick))) {
                // The states are known, so any moment can be identified, with no need to home first.
                pin(tick + 1);
            }
            landmarks.advance(tick);
        }
        if (history.now() > REVIEW_GROWTH * reviewedAt + 2 * history.actionCount() && reviewedAt < LAST_REVIEW) {
            reviewedAt = history.now();
            landmarks.preferReset();
        }
        // An inherited state has no runs of its own to show that it is needed.
        if (!inherited && pruning.isDue()) {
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
                surprises.examine(labelling.surprises.popInt());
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

    /** Decides an arrival if it can, and says whether anything changed. */
    boolean reconsider(Arrival arrival) {
        int changes = labelling.changes();
        judge.decide(arrival);
        return labelling.changes() != changes;
    }

    /** Makes one state of two that nothing tells apart. */
    void merge(State first, State second) {
        State lesser = first.uses < second.uses ? first : second;
        for (Arrival arrival : List.copyOf(lesser.entries)) {
            labelling.setTarget(arrival, lesser == first ? second : first);
        }
    }

    /** The machine in a given state, with its gaps filled as the world's habits suggest. */
    MealyMachine toModel(@Nullable State current) {
        int actions = history.actionCount();
        int[] numbers = new int[labelling.states().size()];
        int size = 0;
        for (State state : labelling.states()) {
            numbers[state.id] = state.isLive() ? size++ : UNKNOWN;
        }
        if (size == 0) {
            return MealyMachine.blank(actions, history.sensorCount());
        }
        int[] targets = new int[size * actions];
        int[] symbols = new int[size * actions];
        int[] usualSymbols = labelling.habits.usualSymbols();
        for (State state : labelling.states()) {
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

    private int guessTarget(State state, int symbol) {
        return symbol == UNKNOWN ? UNKNOWN : labelling.habits.likeliestTarget(state.id, symbol);
    }
}
