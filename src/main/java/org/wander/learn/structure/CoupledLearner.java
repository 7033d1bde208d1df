package org.wander.learn.structure;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.wander.learn.Briefing;
import org.wander.learn.Findings;
import org.wander.learn.Stage;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.learn.mind.Mind;
import org.wander.learn.mind.Minds;
import org.wander.learn.testing.Tester;
import org.wander.model.Guard;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.Parts;
import org.wander.text.Words;

/**
 * Learns parts that hold each other up, such as clients that share a lock. A part whose model fails is learned again there and
 * then, with the others at rest. Once each {@link CoupledPart} is explained, a random walk shows when its refusals come.
 */
final class CoupledLearner implements TraceLearner {
    /** A model is kept when it has stood through this many moves. The tests of the whole go deeper. */
    private static final int STAND = 256;

    private static final int MOST_MODELS = 4;

    /** A guard that is right in the end misses a few times for each part. */
    private static final int MOST_MISSES_PER_PART = 25;

    /** The walk ends when the guards have foretold this many moves for each action. A search for a miss gives up then. */
    private static final int WALK_PER_ACTION = 100;

    private final Briefing briefing;
    private final Trace trace;
    private final Minds minds;
    private final List<CoupledPart> parts;
    private final Map<IntList, GuardFit> fits = new LinkedHashMap<>();
    private Optional<Lesson> lesson = Optional.empty();
    private int seen;
    private int stood;
    private int quiet;
    private boolean isRefuted;

    private record Lesson(CoupledPart part, Mind mind) {}

    CoupledLearner(Briefing briefing, Trace trace, List<Share> split, Minds minds) {
        this.briefing = briefing;
        this.trace = trace;
        this.minds = minds;
        parts = split.stream().map(share -> new CoupledPart(trace, share)).toList();
        seen = trace.length();
        begin(parts.stream()
                .min(Comparator.comparingInt(part -> part.share().actions().size()))
                .orElseThrow());
    }

    /** Whether each action of the split belongs to one part. Two parts that affect each other are as well learned whole. */
    static boolean suits(List<Share> split, int actionCount) {
        return split.size() > 2
                && split.stream().mapToInt(share -> share.actions().size()).sum() == actionCount;
    }

    /** The mind is told the part's latest moves, back to the last that another made. */
    private void begin(CoupledPart part) {
        Share share = part.share();
        Lesson begun = new Lesson(
                part,
                minds.create(
                        share.actions().size(),
                        share.sensors().size(),
                        briefing.advice().forPart(share.actions())));
        int first = seen;
        while (first > trace.startOfLastStretch() && share.actions().contains(trace.action(first - 1))) {
            first--;
        }
        IntStream.range(first, seen).forEach(tick -> tell(begun, tick));
        lesson = Optional.of(begun);
        stood = 0;
    }

    private void tell(Lesson current, int tick) {
        Share share = current.part().share();
        if (share.actions().contains(trace.action(tick))) {
            current.mind().observe(share.actions().indexOf(trace.action(tick)), share.seenAt(trace, tick));
        }
    }

    @Override
    public void catchUp() {
        while (seen < trace.length()) {
            hear(seen++);
        }
        if (trace.breaksBefore(seen)) {
            parts.forEach(part -> part.track().loseTrack());
            lesson.ifPresent(current -> current.mind().loseTrack());
        }
    }

    private void hear(int tick) {
        CoupledPart actor = parts.get(actorAt(tick));
        if (lesson.isEmpty()
                && areExplained()
                && !sample(parts.stream().map(CoupledPart::track).toList(), tick)) {
            quiet = 0;
        }
        quiet++;
        boolean isHit = actor.track().hear(tick);
        if (lesson.isPresent()) {
            tell(lesson.get(), tick);
            review(lesson.get());
        } else if (!isHit && actor.timesLearned() > 0) {
            isRefuted |= actor.timesLearned() == MOST_MODELS;
            begin(actor);
        }
    }

    private int actorAt(int tick) {
        return IntStream.range(0, parts.size())
                .filter(part -> parts.get(part).share().actions().contains(trace.action(tick)))
                .findFirst()
                .orElseThrow();
    }

    /** Notes the states in which the tick's action was taken, and says whether the guards foretold it. */
    private boolean sample(List<CoupledPart.Track> tracks, int tick) {
        int actor = actorAt(tick);
        Share share = parts.get(actor).share();
        int action = share.actions().indexOf(trace.action(tick));
        IntList states = IntArrayList.toList(tracks.stream().mapToInt(CoupledPart.Track::state));
        if (states.contains(UNKNOWN) || !tracks.get(actor).mayRefuse(action)) {
            return true;
        }
        int state = states.getInt(actor);
        IntList usual = tracks.get(actor).machine().reading(state, action);
        GuardFit fit = fits.computeIfAbsent(
                IntList.of(actor, state, action), _ -> new GuardFit(new Guard.Place(actor, state), action));
        isRefuted |= fit.misses() > MOST_MISSES_PER_PART * parts.size();
        return fit.add(
                states, Optional.of(IntList.of(share.seenAt(trace, tick))).filter(reading -> !reading.equals(usual)));
    }

    private void review(Lesson current) {
        Mind mind = current.mind();
        stood = mind.outlook().isTesting() ? stood + 1 : 0;
        if (stood < STAND && mind.stage() == Stage.LEARNING) {
            return;
        }
        lesson = Optional.empty();
        quiet = 0;
        if (!(Tester.asTested(mind.model()).minimal() instanceof MealyMachine machine)
                || !machine.isComplete()
                || mind.outlook().expectsFaults()) {
            isRefuted = true;
            return;
        }
        current.part().add(machine);
        if (areExplained()) {
            sampleAll();
        } else if (parts.stream().allMatch(part -> part.isExplained() || part.timesLearned() == 0)) {
            parts.stream().filter(part -> part.timesLearned() == 0).findFirst().ifPresent(this::begin);
        }
    }

    private void sampleAll() {
        fits.clear();
        List<CoupledPart.Track> tracks =
                parts.stream().map(CoupledPart::newTrack).toList();
        for (int tick = 0; tick < seen; tick++) {
            if (trace.breaksBefore(tick)) {
                tracks.forEach(CoupledPart.Track::loseTrack);
            }
            sample(tracks, tick);
            tracks.get(actorAt(tick)).hear(tick);
        }
    }

    @Override
    public int nextAction() {
        if (lesson.isPresent()) {
            return lesson.get()
                    .part()
                    .share()
                    .actions()
                    .getInt(lesson.get().mind().nextAction());
        }
        boolean isWalkOver = quiet > WALK_PER_ACTION * trace.actionCount();
        isRefuted |= isWalkOver
                && !(areExplained() && fits.values().stream().allMatch(GuardFit::isExplained) && !guards().isEmpty());
        return isWalkOver && !isRefuted ? NO_QUESTION : trace.randomAction(briefing.random());
    }

    private boolean areExplained() {
        return parts.stream().allMatch(CoupledPart::isExplained);
    }

    private List<Guard> guards() {
        return fits.values().stream().flatMap(fit -> fit.guard().stream()).toList();
    }

    @Override
    public Model model() {
        List<Parts.Part> models = parts.stream()
                .map(part -> new Parts.Part(
                        part.track().machine(),
                        part.share().actions(),
                        part.share().sensors()))
                .toList();

        return new Parts(trace.actionCount(), models, trace.reading(trace.length() - 1))
                .withGuards(areExplained() ? guards() : List.of());
    }

    @Override
    public Stage stage() {
        return isRefuted ? Stage.STUCK : Stage.LEARNING;
    }

    @Override
    public Findings findings() {
        return Findings.of(
                "Unfinished: it was finding out how " + Words.count(parts.size(), "part") + " hold each other up.");
    }

    @Override
    public String activity() {
        return lesson.map(current -> current.mind().activity())
                .orElse("Acting at random, to see when one part holds up another.");
    }
}
