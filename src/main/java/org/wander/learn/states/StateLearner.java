package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Briefing;
import org.wander.learn.Findings;
import org.wander.learn.Stage;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.model.MealyMachine;
import org.wander.model.Model;

/** Learns a Mealy machine from one unbroken run. */
@SuppressWarnings("NullAway")
public final class StateLearner implements TraceLearner {
    private static final double STOP = 6;
    private final Trace trace;
    final History history;
    final Hypothesis hypothesis;
    final Labelling labelling;
    private final Routes routes;
    private final Identifier identifier;
    private final Tester tester;
    private final UniformRandomProvider random;
    private final int k;
    private IntArrayList plan = new IntArrayList();
    private int planned;
    private boolean blind;
    private int action;
    private int exploredAt = -1;
    private int changedAt;
    private int changedInRound;
    private int sweptVersion;
    private int sweptAt;
    private int chosenAt;
    private Arrival goal;
    private @org.jspecify.annotations.Nullable Arrival subject;
    private int subjectMoment;
    int phase;
    private Stage stage = Stage.LEARNING;

    public StateLearner(Briefing briefing, Trace trace) {
        this.trace = trace;
        random = briefing.random();
        k = briefing.actionCount();
        history = new History(trace);
        goal = new Arrival(history, null, 0);
        hypothesis = new Hypothesis(history, random, 1);
        labelling = hypothesis.labelling;
        routes = new Routes(history, random);
        identifier = new Identifier(history, hypothesis, routes, random);
        tester = new Tester(history, hypothesis, routes, random);
        decide();
    }

    @Override
    public void catchUp() {
        if (!history.isBehind()) {
            return;
        }
        while (history.isBehind() && stage != Stage.STUCK) {
            int tick = history.length();
            history.advance();
            hypothesis.advance();
            boolean ours = !history.isBehind() && history.action(tick) == action;
            planned = ours && (blind || !labelling.dissents(tick + 1)) ? planned + 1 : plan.size();
            subject = ours ? subject : null;
            if (labelling.size() > 30000 || trace.isFull()) {
                stage = Stage.STUCK;
            }
        }
        if (stage != Stage.STUCK) {
            decide();
        }
    }

    private void adopt(IntArrayList actions, boolean blind, int phase) {
        plan = actions;
        planned = 0;
        this.blind = blind;
        this.phase = phase;
    }

    private void decide() {
        stage = Stage.LEARNING;
        if (history.length() > chosenAt * 1.3 + 2 * k) {
            chosenAt = history.length();
            hypothesis.landmarks.chooseAction();
        }
        for (int spin = 0; ; spin++) {
            int now = history.length();
            if (subject != null && planned >= plan.size()) {
                hypothesis.decide(subject);
            }
            hypothesis.settle();
            if (spin > 200) {
                action = random.nextInt(k);
                return;
            }
            State current = hypothesis.current();
            if (planned < plan.size() && (blind || current != null)) {
                action = plan.getInt(planned);
                return;
            }
            planned = plan.size();
            if (subject != null
                    && subject.target == null
                    && !blind
                    && (labelling.edge(subjectMoment) == subject || labelling.landmark(subjectMoment) == subject)) {
                action = identifier.nextAction(subject, subjectMoment);
                phase = 0;
                if (action != UNKNOWN) {
                    return;
                }
            }
            subject = null;
            Arrival edge = labelling.edge(now);
            Arrival here =
                    edge != null && edge.target == null ? edge : current == null ? labelling.landmark(now) : null;
            if (here != null && here.target == null && !history.breaksBefore(now)) {
                int version = labelling.version();
                hypothesis.decide(here);
                if (labelling.version() != version) {
                    continue;
                }
                here.tests++;
                subject = here;
                subjectMoment = now;
                blind = false;
                if (hypothesis.owesReplay(here)) {
                    here.replaysOwed--;
                    adopt(here.owed, true, 4);
                } else if (hypothesis.lacksSignature(here)) {
                    adopt(hypothesis.landmarks.word().clone(), true, 5);
                }
                continue;
            }
            if (current == null) {
                action = hypothesis.landmarks.nextAction();
                phase = 1;
                return;
            }
            State state = exploredAt == labelling.version() ? null : routes.nearest(current, this::hasGoal);
            if (state != null) {
                changedAt = now;
                changedInRound = tester.round;
                IntArrayList path = routes.pathTo(state);
                path.add(goal.action);
                if (goal.target == null) {
                    int version = labelling.version();
                    hypothesis.decide(goal);
                    if (labelling.version() == version) {
                        adopt(path, false, 2);
                    }
                    continue;
                }
                State rival = goal.rivals.remove(goal.rivals.size() - 1);
                IntArrayList separator = routes.separator(goal.target, rival);
                if (separator.isEmpty()) {
                    hypothesis.merge(goal.target, rival);
                } else {
                    path.addAll(separator);
                    adopt(path, false, 6);
                }
                continue;
            }
            if (sweptVersion != labelling.version() && now > sweptAt + labelling.size()) {
                sweptVersion = labelling.version();
                sweptAt = now;
                hypothesis.findRivals();
                exploredAt = -1;
                continue;
            }
            if (exploredAt != labelling.version()) {
                changedAt = now;
                changedInRound = tester.round;
            }
            exploredAt = labelling.version();
            adopt(tester.plan(current), false, 3);
            if (history.length() > STOP * changedAt + 50 && tester.round > changedInRound + 6) {
                stage = Stage.CONVERGED;
            }
        }
    }

    private boolean hasGoal(State state) {
        double best = 0;
        for (Arrival edge : state.edges) {
            while (!edge.rivals.isEmpty()
                    && !(edge.rivals.get(edge.rivals.size() - 1).isLive()
                            && hypothesis.couldLeadTo(edge, edge.rivals.get(edge.rivals.size() - 1)))) {
                edge.rivals.remove(edge.rivals.size() - 1);
            }
            if (edge.target == null || !edge.rivals.isEmpty()) {
                double value = (edge.target != null ? 2 : edge.moments.isEmpty() ? 1 : 1.5)
                        + hypothesis.habits.loopChanceOfAction(edge.action)
                        + 0.01 * random.nextDouble();
                if (value > best) {
                    best = value;
                    goal = edge;
                }
            }
        }
        return best > 0;
    }

    @Override
    public int nextAction() {
        return action;
    }

    @Override
    public Model model() {
        int sensors = history.sensorCount();
        if (labelling.size() == 0) {
            return MealyMachine.blank(k, sensors);
        }
        int[] number = new int[labelling.states().size()];
        int size = 0;
        for (State state : labelling.states()) {
            number[state.id] = state.isLive() ? size++ : UNKNOWN;
        }
        int[] targets = new int[size * k];
        int[] outputs = new int[targets.length * sensors];
        int[] usual = hypothesis.habits.usualSymbols();
        for (State state : labelling.states()) {
            for (int a = 0; a < k && state.isLive(); a++) {
                Arrival edge = state.edges[a];
                int index = number[state.id] * k + a;
                int symbol = edge.symbol == UNKNOWN ? usual[a] : edge.symbol;
                targets[index] = edge.target != null
                        ? number[edge.target.id]
                        : symbol == UNKNOWN ? UNKNOWN : number[hypothesis.habits.likeliestTarget(state.id, symbol)];
                for (int sensor = 0; sensor < sensors; sensor++) {
                    outputs[index * sensors + sensor] = symbol == UNKNOWN ? UNKNOWN : history.valueOf(symbol, sensor);
                }
            }
        }
        State current = hypothesis.current();
        MealyMachine model =
                new MealyMachine(k, sensors, targets, outputs, current == null ? UNKNOWN : number[current.id]);
        return stage == Stage.CONVERGED ? model.minimal() : model;
    }

    @Override
    public Stage stage() {
        return stage;
    }

    @Override
    public Findings findings() {
        return Findings.of("The last " + (history.length() - changedAt) + " moves were all as the model predicted.");
    }

    @Override
    public long work() {
        return history.work;
    }
}
