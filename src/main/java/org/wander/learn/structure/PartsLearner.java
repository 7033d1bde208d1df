package org.wander.learn.structure;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.wander.learn.Advice;
import org.wander.learn.Faults;
import org.wander.learn.Findings;
import org.wander.learn.Stage;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.learn.Whereabouts;
import org.wander.learn.mind.Mind;
import org.wander.learn.mind.Minds;
import org.wander.model.Model;
import org.wander.model.Parts;
import org.wander.model.Resemblance;
import org.wander.text.Words;

/**
 * Gives each part a {@link Mind} of its own, and the world to one of them at a time. A part that is learned alone cannot be
 * upset by the others, so a wrong split shows in other ways: its model fails on the survey, or fails when the whole is tested and is
 * learned again unchanged.
 */
final class PartsLearner implements TraceLearner {
    private static final int MOST_SURPRISES = 4;
    private static final int FIRST_CHECK = 128;

    /** Every part gets this much testing before any gets the rest, which a wrong split would waste. */
    private static final int MOVES_BEFORE_NEXT_PART = 512;

    /** A model is upset by other parts if it stands alone for this many times as long as it did in the survey. */
    private static final int TIMES_LONGER_ALONE = 10;

    private static final int LEAST_MISSES = 4;

    private final Trace trace;
    private final List<Share> shares;
    private final List<Share> split;
    private final IntList survey;
    private final List<Mind> minds;
    private final BitSet explained = new BitSet();
    private final BitSet inert = new BitSet();
    private int seen;
    private int surprises;

    /** The last part that has had the world. Later ones are told nothing yet, as moves that they did not choose teach them little. */
    private int begun;

    /** By part, the moves through which its model has stood. */
    private final int[] stood;

    private boolean isRefuted;

    PartsLearner(Trace trace, List<Share> split, IntList survey, Advice advice, Minds factory) {
        this.survey = survey;
        this.split = split;
        this.trace = trace;
        // A small part is soonest learned, and so soonest shows that the split is wrong.
        shares = split.stream()
                .sorted(Comparator.comparingInt(share -> share.actions().size()))
                .toList();
        minds = shares.stream()
                .map(share ->
                        factory.create(share.actions().size(), share.sensors().size(), advice.forPart(share.actions())))
                .toList();
        shares.forEach(share -> share.sensors().forEach(explained::set));
        seen = trace.length();
        stood = new int[minds.size()];
    }

    List<Share> split() {
        return split;
    }

    @Override
    public void catchUp() {
        for (; seen < trace.length(); seen++) {
            BitSet held = (BitSet) explained.clone();
            for (int i = 0; i < minds.size(); i++) {
                int own = shares.get(i).actions().indexOf(trace.action(seen));
                if (own >= 0) {
                    if (i <= begun) {
                        tell(minds.get(i), own, shares.get(i).seenAt(trace, seen));
                    }
                    shares.get(i).sensors().forEach(held::clear);
                }
            }
            isRefuted |= !expectsFaults()
                    && !trace.breaksBefore(seen)
                    && held.stream().anyMatch(sensor -> trace.value(seen, sensor) != trace.value(seen - 1, sensor));
        }
        if (trace.breaksBefore(seen)) {
            minds.forEach(Mind::loseTrack);
        }
    }

    private void tell(Mind mind, int action, int[] reading) {
        Stage before = mind.stage();
        mind.observe(action, reading);
        if (mind.stage() != before) {
            boolean isMended = mind.stage() == Stage.CONVERGED && mind.wasSurprised();
            surprises += isMended ? 1 : 0;
            isRefuted |= mind.stage() == Stage.STUCK
                    || mind.stage() == Stage.TRAPPED
                    || surprises > MOST_SURPRISES * minds.size()
                    || (isMended
                            && mind.priorModel()
                                    .filter(old -> Resemblance.differOnlyInState(old, mind.model()))
                                    .isPresent());
        }
    }

    @Override
    public int nextAction() {
        int part = firstUnfinished(MOVES_BEFORE_NEXT_PART)
                .orElse(firstUnfinished(Integer.MAX_VALUE).orElse(-1));
        if (part < 0) {
            return NO_QUESTION;
        }
        begun = Math.max(begun, part);
        stood[part] = minds.get(part).outlook().isTesting() ? stood[part] + 1 : 0;
        if (stood[part] >= FIRST_CHECK && Integer.bitCount(stood[part]) == 1) {
            inert.set(part, minds.get(part).model().minimal().size() == 1);
            isRefuted |= !hasMovingParts() || isUpsetInSurvey(part);
        }
        return shares.get(part).actions().getInt(minds.get(part).nextAction());
    }

    /** Actions that do nothing by themselves may yet affect the others. Setting them apart explains nothing. */
    boolean hasMovingParts() {
        return minds.size() - inert.cardinality() >= Math.min(2, minds.size());
    }

    private OptionalInt firstUnfinished(int stoodBelow) {
        for (int part = 0; part < minds.size(); part++) {
            if (minds.get(part).stage() == Stage.LEARNING && stood[part] < stoodBelow) {
                return OptionalInt.of(part);
            }
        }
        return OptionalInt.empty();
    }

    private boolean isUpsetInSurvey(int index) {
        Share share = shares.get(index);
        Model model = minds.get(index).model();
        if (model.unknownEdges() > 0 || minds.get(index).outlook().expectsFaults()) {
            return false;
        }
        Trace view = new Trace(share.actions().size(), share.sensors().size());
        Whereabouts place = Whereabouts.since(0, model, view);
        int misses = 0;
        for (int i = 0; i < survey.size(); i++) {
            int tick = survey.getInt(i);
            place = i > 0 && survey.getInt(i - 1) != tick - 1 ? Whereabouts.since(view.length(), model, view) : place;
            if (share.actions().contains(trace.action(tick))) {
                view.add(share.actions().indexOf(trace.action(tick)), share.seenAt(trace, tick));
                if (!place.hear(view.length() - 1)) {
                    misses++;
                    place = Whereabouts.since(view.length(), model, view);
                }
            }
        }
        return misses >= LEAST_MISSES && (long) stood[index] * misses > (long) TIMES_LONGER_ALONE * view.length();
    }

    @Override
    public Model model() {
        List<Parts.Part> parts = IntStream.range(0, minds.size())
                .mapToObj(i -> new Parts.Part(
                        minds.get(i).model(),
                        shares.get(i).actions(),
                        shares.get(i).sensors()))
                .toList();
        return new Parts(trace.actionCount(), parts, trace.reading(trace.length() - 1));
    }

    @Override
    public Stage stage() {
        return isRefuted ? Stage.STUCK : Stage.LEARNING;
    }

    @Override
    public Findings findings() {
        long done =
                minds.stream().filter(mind -> mind.stage() == Stage.CONVERGED).count();
        return new Findings(
                "Unfinished: " + done + " of " + Words.count(minds.size(), "part") + " had been learned.",
                faults().findFirst().orElse(Faults.NONE),
                Map.of());
    }

    private Stream<Faults> faults() {
        return minds.stream()
                .filter(mind -> mind.stage() == Stage.CONVERGED)
                .map(mind -> mind.findings().faults())
                .filter(Faults::areAny);
    }

    @Override
    public boolean expectsFaults() {
        return faults().findAny().isPresent();
    }

    @Override
    public void ruleOutFaults() {
        isRefuted = true;
    }
}
