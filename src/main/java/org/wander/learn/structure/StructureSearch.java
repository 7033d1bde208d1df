package org.wander.learn.structure;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Briefing;
import org.wander.learn.Leadership;
import org.wander.learn.Stage;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.learn.Work;
import org.wander.learn.mind.Minds;
import org.wander.learn.values.ControllerLearner;
import org.wander.model.Structure;
import org.wander.model.Tables;

/**
 * Learns a world whole, and looks for {@link Clues} to its structure for as long as no model of the whole stands up. A
 * learner of parts or of a controller then takes over, until it is done or gives up. A learner's own moves
 * can mislead, so what they suggest is judged on a <em>survey</em> of random ones.
 */
public final class StructureSearch extends Leadership {
    private static final int FIRST_LOOK = 700;
    /** A protocol takes about this long to give a model that stands, and until then looks no different. */
    private static final int LOOK_AFTER_PER_ACTION = 350;

    private static final double LOOK_SPACING = 1.4;

    /** The survey's first length, and how far it goes on a mere suggestion. Beyond that it gets a share of all the moves. */
    private static final int FIRST_SURVEY_PER_ACTION = 60;

    private static final int LONGEST_SURVEY_PER_ACTION = 600;
    private static final double SURVEY_SHARE = 0.05;
    private static final double HINTED_SHARE = 0.6;

    /** The whole is left in peace if some model of it has stood under test for this share of the moves. */
    private static final double SETTLED_SHARE = 0.02;

    /** After a structure has failed, the whole gets this many times the moves that it cost. */
    private static final int MOVES_PER_WASTED = 3;

    /** A small machine can pass for a controller. So while one is unfinished, the whole gets a turn each time the moves have grown this much. */
    private static final double TURN_SPACING = 3;

    private static final double TURN_LENGTH = 1.3;

    private final Briefing briefing;
    private final Trace trace;
    private final TraceLearner whole;
    private final Minds parts;
    private final Minds controllers;
    private final Work work = new Work();

    /** A suggestion is tried when two surveys in a row make it, and only once. So are sensors that may be wild. */
    private final Set<Object> tried = new HashSet<>();

    private final ControllerSigns signs;
    private List<Suggestion> suggested = List.of();
    private @Nullable TraceLearner structured;
    private @Nullable TraceLearner resting;
    private int nextTurn;
    private @Nullable WildProbe probe;
    private int tookOverAt;
    private int nextLook = FIRST_LOOK;
    private final IntList survey = new IntArrayList();
    private int surveyEnd;
    private boolean isSurveying;
    private int lastQuestion;
    private int longestStand;

    private boolean isAsking;

    private record Suggestion(List<Share> split, BitSet moved) {}

    public StructureSearch(Briefing briefing, Trace trace, TraceLearner whole, Minds parts, Minds controllers) {
        this.briefing = briefing;
        this.trace = trace;
        this.whole = whole;
        signs = new ControllerSigns(trace, whole);
        this.parts = parts;
        this.controllers = controllers;
        lastQuestion = trace.length();
        briefing.prior()
                .filter(prior -> Structure.isIn(prior.model()) && prior.model().unknownEdges() == 0)
                .ifPresent(prior -> takeOver(new EarlierStructure(trace, prior)));
    }

    private void takeOver(TraceLearner learner) {
        structured = learner;
        tookOverAt = trace.length();
        nextTurn = (int) (TURN_SPACING * trace.length());
    }

    /** The lead changes only at a question, so a model that is under test keeps it. */
    private void takeTurns() {
        if (resting != null) {
            resting.catchUp();
            resting = resting.stage() == Stage.STUCK ? null : resting;
        }
        if (!isAsking || trace.length() < nextTurn) {
            return;
        }
        if (resting != null) {
            structured = resting;
            resting = null;
            nextTurn = (int) (TURN_SPACING / TURN_LENGTH * trace.length());
        } else if (structured instanceof ControllerLearner) {
            resting = structured;
            structured = null;
            nextTurn = (int) (TURN_LENGTH * trace.length());
            whole.catchUp();
        }
    }

    @Override
    protected TraceLearner leader() {
        return structured == null ? whole : structured;
    }

    @Override
    public boolean study() {
        return structured == null && whole.study();
    }

    @Override
    public void catchUp() {
        if (isSurveying) {
            survey.add(trace.length() - 1);
            isSurveying = false;
        }
        leader().catchUp();
        dropIfStuck();
        takeTurns();
        lastQuestion = isAsking || structured != null || whole.expectsFaults() ? trace.length() : lastQuestion;
        isAsking = false;
        longestStand = Math.max(longestStand, trace.length() - lastQuestion);
        if (probe != null) {
            if (probe.update()) {
                conclude(probe.wildSensors());
            }
        } else if (surveyEnd > 0 && survey.size() >= surveyEnd) {
            surveyEnd = 0;
            judgeSurvey();
        } else if (structured == null && resting == null && surveyEnd == 0 && trace.length() >= nextLook) {
            boolean isSettled = longestStand > SETTLED_SHARE * trace.length();
            nextLook = (int) (LOOK_SPACING * trace.length());

            if (!isSettled) {
                look();
            }
        }
    }

    private void dropIfStuck() {
        if (structured != null && structured.stage() == Stage.STUCK) {
            structured = null;
            nextLook = trace.length() + MOVES_PER_WASTED * (trace.length() - tookOverAt);
            whole.catchUp();
        }
    }

    private void look() {
        signs.noteSize();
        Clues clues = new Clues(trace, Tables.upTo(trace.length()).subList(1, trace.length()), work);
        IntList unpredicted = clues.unpredictedSensors();
        if (!unpredicted.isEmpty()
                && (whole.expectsFaults() || unpredicted.size() < trace.sensorCount())
                && tried.add(unpredicted)) {
            probe = new WildProbe(trace, unpredicted, briefing.random());
            return;
        }
        if (trace.length() < LOOK_AFTER_PER_ACTION * trace.actionCount()) {
            return;
        }
        // Signals show best on a learner's own moves, which repeat themselves.
        BitSet moved = clues.movedValues();
        signs.note(moved);
        List<Suggestion> hinted = suggestions(() -> moved, clues);
        if (!hinted.isEmpty() && !hinted.get(0).moved().isEmpty() && signs.areRepeated()) {
            follow(hinted.get(0));
        } else if (nextSurvey() < (hinted.isEmpty() ? SURVEY_SHARE : HINTED_SHARE) * trace.length()
                || (survey.isEmpty() && !hinted.isEmpty())) {
            surveyEnd = nextSurvey();
        }
    }

    private void follow(Suggestion suggestion) {
        tried.add(suggestion);
        takeOver(
                suggestion.moved().isEmpty()
                        ? new PartsLearner(trace, suggestion.split(), survey, briefing.advice(), parts)
                        : new ControllerLearner(briefing, trace, suggestion.moved(), controllers));
    }

    private int nextSurvey() {
        return (int) Math.max(FIRST_SURVEY_PER_ACTION * trace.actionCount(), LOOK_SPACING * survey.size());
    }

    /** Those that have not been tried, the likelier first. */
    private List<Suggestion> suggestions(Supplier<BitSet> moved, Clues clues) {

        return Stream.of(
                        new Suggestion(List.of(), signs.areWorthATry() ? moved.get() : new BitSet()),
                        new Suggestion(clues.split(), new BitSet()))
                .filter(one -> (one.split().size() > 1 || !one.moved().isEmpty()) && !tried.contains(one))
                .toList();
    }

    private void judgeSurvey() {
        List<Suggestion> before = suggested;
        Clues clues = new Clues(trace, survey, work);
        suggested = suggestions(clues::movedValues, clues);
        if (!suggested.isEmpty() && before.contains(suggested.get(0))) {
            follow(suggested.get(0));
        } else if (!suggested.isEmpty() && survey.size() < LONGEST_SURVEY_PER_ACTION * trace.actionCount()) {
            surveyEnd = nextSurvey();
        }
    }

    private void conclude(IntList wild) {
        probe = null;
        IntList tame = Tables.upTo(trace.sensorCount());
        tame.removeAll(wild);
        if (!wild.isEmpty() && !tame.isEmpty()) {
            takeOver(new PartsLearner(
                    trace,
                    List.of(new Share(Tables.upTo(trace.actionCount()), tame)),
                    IntList.of(),
                    briefing.advice(),
                    parts));
        }
    }

    @Override
    public int nextAction() {
        if (probe != null) {
            isAsking = true;
            return probe.action();
        }
        isSurveying = survey.size() < surveyEnd;
        int action = isSurveying ? trace.randomAction(briefing.random()) : leader().nextAction();
        isAsking = action != NO_QUESTION;
        return action;
    }

    @Override
    public String activity() {
        if (probe != null) {
            return "Repeating one action, to see whether a sensor can be predicted at all.";
        }
        return survey.size() < surveyEnd
                ? "Acting at random, to see whether the world has parts or a controller."
                : super.activity();
    }

    @Override
    public void ruleOutFaults() {
        leader().ruleOutFaults();
        dropIfStuck();
    }

    @Override
    public long work() {
        return whole.work();
    }
}
