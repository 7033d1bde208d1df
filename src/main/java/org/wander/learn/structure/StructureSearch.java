package org.wander.learn.structure;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Briefing;
import org.wander.learn.Leadership;
import org.wander.learn.Stage;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.learn.Whereabouts;
import org.wander.learn.Work;
import org.wander.learn.mind.Minds;
import org.wander.learn.structure.Allowance.Grounds;
import org.wander.learn.values.ControllerLearner;
import org.wander.model.Model;
import org.wander.model.Structure;
import org.wander.model.Tables;

/**
 * Learns a world whole, and looks for {@link Clues} to its structure for as long as no model of the whole stands up. A learner
 * of parts or of a controller then takes over, within its {@link Allowance}. A learner's own moves can mislead, so what they
 * suggest is judged on a <em>survey</em> of random ones.
 */
public final class StructureSearch extends Leadership {
    private static final int FIRST_LOOK = 700;

    /** A protocol takes about this long to give a model that stands, and until then looks no different. */
    private static final int LOOK_AFTER_PER_ACTION = 350;

    private static final int LATEST_FIRST_LOOK = 3500;
    private static final int LOOK_BACK_PER_ACTION = 200;
    private static final double LOOK_SPACING = 1.4;
    private static final int FIRST_SURVEY_PER_ACTION = 60;

    /** What was tried and failed may be tried again once the trace is this many times as long. */
    private static final int RETRY_GROWTH = 4;

    private final Briefing briefing;
    private final Trace trace;
    private final TraceLearner whole;
    private final Minds parts;
    private final Minds controllers;
    private final Allowance allowance;
    private final Work work = new Work();

    /** By suggestion, or by sensors that may be wild, the tick at which it was last tried. */
    private final Map<Object, Integer> tried = new HashMap<>();

    private final IntList survey = new IntArrayList();
    private List<Suggestion> hinted = List.of();

    private List<Suggestion> surveyed = List.of();
    private @Nullable TraceLearner structured;
    private @Nullable ControllerLearner resting;
    private @Nullable WildProbe probe;
    private int nextLook = FIRST_LOOK;

    /** The size below which the whole cannot be, roughly, if the latest suggestions are right. It is 0 if there are none. */
    private double impliedSize;

    private int surveyEnd;
    private boolean isSurveying;
    private boolean isAsking;

    /** A split into parts, or else the signals of a controller. */
    private record Suggestion(List<Share> split, BitSet signals) {}

    public StructureSearch(Briefing briefing, Trace trace, TraceLearner whole, Minds parts, Minds controllers) {
        this.briefing = briefing;
        this.trace = trace;
        this.whole = whole;
        this.parts = parts;
        this.controllers = controllers;
        allowance = new Allowance(whole, trace.actionCount());
        briefing.prior()
                .filter(prior -> Structure.isIn(prior.model()) && prior.model().unknownEdges() == 0)
                .ifPresent(prior -> structured = new EarlierStructure(trace, prior));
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
        countMove();
        leader().catchUp();
        dropIfStuck();
        // The lead changes only at a question, so a model that is under test keeps it.
        if (isAsking
                && structured instanceof ControllerLearner controller
                && !allowance.affords(0, Grounds.CONTROLLER)) {
            resting = controller;
            handBack();
        }
        if (probe != null) {
            if (probe.update()) {
                conclude(probe.wildSensors());
            }
        } else if (surveyEnd > 0 && survey.size() >= surveyEnd) {
            surveyEnd = 0;
            judgeSurvey();
        } else if (structured == null && allowance.ownMoves() >= nextLook) {
            nextLook = (int) (LOOK_SPACING * allowance.ownMoves());
            allowance.noteSize();
            if (!allowance.isSettled()) {
                look();
            }
        }
        isAsking = false;
    }

    private void countMove() {
        if (isSurveying) {
            survey.add(trace.length() - 1);
        }
        if (isSurveying || structured != null) {
            allowance.countOtherMove();
        } else {
            allowance.countOwnMove(isAsking);
        }
        isSurveying = false;
    }

    private void dropIfStuck() {
        if (structured == null || structured.stage() != Stage.STUCK) {
            return;
        }

        if (structured instanceof PartsLearner apart
                && apart.hasMovingParts()
                && CoupledLearner.suits(apart.split(), trace.actionCount())) {
            structured = new CoupledLearner(briefing, trace, apart.split(), parts);
        } else {
            handBack();
        }
    }

    private void handBack() {
        structured = null;
        whole.catchUp();
    }

    private void look() {
        Clues clues = new Clues(
                trace,
                IntArrayList.toList(IntStream.range(
                        Math.max(1, trace.length() - LOOK_BACK_PER_ACTION * trace.actionCount() - LATEST_FIRST_LOOK),
                        trace.length())),
                work);
        IntList unpredicted = clues.unpredictedSensors();
        if (!unpredicted.isEmpty()
                && (whole.expectsFaults() || unpredicted.size() < trace.sensorCount())
                && !tried.containsKey(unpredicted)) {
            tried.put(unpredicted, trace.length());
            probe = new WildProbe(trace, unpredicted, briefing.random());
        } else if (resting != null && allowance.affords(0, Grounds.CONTROLLER)) {
            structured = resting;
            resting = null;
            leader().catchUp();
            dropIfStuck();
        } else if (trace.length() >= Math.min(LATEST_FIRST_LOOK, LOOK_AFTER_PER_ACTION * trace.actionCount())) {
            // Once a survey has shown something, the learner's own moves have no more to tell.
            if (surveyed.isEmpty() && work.done() <= whole.work()) {
                hinted = suggestions(clues, false);
                impliedSize = impliedSize(hinted, clues);
            }
            extendSurvey();
        }
    }

    private static double impliedSize(List<Suggestion> suggestions, Clues clues) {
        return suggestions.stream()
                .mapToDouble(one -> one.split().isEmpty()
                        ? (ContextModel.DEPTH - 1) * clues.bitsPerValue(one.signals())
                        : clues.tellingShares(one.split()) - 2)
                .map(bits -> Math.pow(2, bits))
                .max()
                .orElse(0);
    }

    private void extendSurvey() {
        Grounds grounds =
                impliedSize == 0 ? Grounds.NONE : impliedSize > allowance.sizeOfWhole() ? Grounds.VAST : Grounds.CLUE;
        int end = (int) Math.max(FIRST_SURVEY_PER_ACTION * trace.actionCount(), LOOK_SPACING * survey.size());
        surveyEnd = allowance.affords(end - survey.size(), grounds) ? end : 0;
    }

    private void judgeSurvey() {
        List<Suggestion> before = surveyed;
        Clues clues = new Clues(trace, survey, work);
        surveyed = doesWholeExplainSurvey() ? List.of() : suggestions(clues, true);
        impliedSize = surveyed.isEmpty() ? impliedSize : impliedSize(surveyed, clues);
        Optional<Suggestion> first = surveyed.stream().filter(this::isDue).findFirst();

        if (first.isPresent() && (before.contains(first.get()) || hinted.contains(first.get()))) {
            follow(first.get());
        } else if (!surveyed.isEmpty()
                || hinted.stream().anyMatch(hint -> !hint.signals().isEmpty())) {
            extendSurvey();
        }
    }

    /** A whole that expects faults may yet be right, as after a change early in the run. */
    private boolean doesWholeExplainSurvey() {
        Model model = whole.model();
        int ticks = FIRST_SURVEY_PER_ACTION * trace.actionCount();
        return model.unknownEdges() == 0 && Whereabouts.ticksExplained(model.minimal(), trace, ticks) == ticks;
    }

    private boolean isDue(Suggestion suggestion) {
        return RETRY_GROWTH * tried.getOrDefault(suggestion, 0) <= trace.length();
    }

    /** The likelier first. A split into two that has failed is no clue, but one into many may be nearly right. */
    private List<Suggestion> suggestions(Clues clues, boolean isSurvey) {
        List<Share> panel = clues.panel();
        Stream<Suggestion> all = panel.size() > 1
                ? Stream.of(new Suggestion(panel, new BitSet()))
                : Stream.of(
                        new Suggestion(List.of(), resting == null ? clues.signals() : new BitSet()),
                        new Suggestion(clues.split(isSurvey), new BitSet()));
        return all.filter(one -> (one.split().size() > 1 || !one.signals().isEmpty())
                        && (isDue(one) || one.split().size() > 2))
                .toList();
    }

    private void follow(Suggestion suggestion) {
        tried.put(suggestion, trace.length());
        structured = suggestion.signals().isEmpty()
                ? new PartsLearner(trace, suggestion.split(), survey, briefing.advice(), parts)
                : new ControllerLearner(briefing, trace, suggestion.signals(), controllers);
    }

    private void conclude(IntList wild) {
        probe = null;
        IntList tame = Tables.upTo(trace.sensorCount());
        tame.removeAll(wild);
        if (!wild.isEmpty() && !tame.isEmpty()) {
            structured = new PartsLearner(
                    trace,
                    List.of(new Share(Tables.upTo(trace.actionCount()), tame)),
                    IntList.of(),
                    briefing.advice(),
                    parts);
        }
    }

    @Override
    public int nextAction() {
        if (probe != null) {
            isAsking = true;
            return probe.action();
        }
        isSurveying = wantsSurvey();
        int action = isSurveying ? trace.randomAction(briefing.random()) : leader().nextAction();
        isAsking = action != NO_QUESTION;
        return action;
    }

    private boolean wantsSurvey() {
        return survey.size() < surveyEnd && !whole.needsNextMove();
    }

    @Override
    public String activity() {
        if (probe != null) {
            return "Repeating one action, to see whether a sensor can be predicted at all.";
        }
        return wantsSurvey()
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
