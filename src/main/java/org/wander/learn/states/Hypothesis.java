package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Keeps the labelling in line with the evidence. */
final class Hypothesis {
    private static final double SURE = 3;
    private static final double PER_TEST = 1;
    private static final double RIVAL = 0.02;
    private static final int RIVAL_SAMPLE = 40;

    record Candidate(State state, double odds) {}

    private final History history;
    final Habits habits;
    final Labelling labelling;
    final Landmarks landmarks;
    final Catalogue catalogue;
    final Blame blame;
    private final List<State> fresh = new ArrayList<>();

    Hypothesis(History history, UniformRandomProvider random, int quorum) {
        this.history = history;
        habits = new Habits(history);
        labelling = new Labelling(history, habits);
        labelling.quorum = quorum;
        landmarks = new Landmarks(history, labelling, random.nextInt(history.actionCount()));
        catalogue = new Catalogue(history, labelling, landmarks.word());
        blame = new Blame(history, labelling, landmarks, random);
    }

    void advance() {
        labelling.advance();
        landmarks.advance(labelling.now() - 1);
    }

    @Nullable
    State current() {
        return history.breaksBefore(labelling.now()) ? null : labelling.label(labelling.now());
    }

    /** Resolves conflicts and decides what the evidence allows, until done or out of time. */
    void settle() {
        for (int steps = 0; steps < 200000; steps++) {
            if (labelling.tidy()) {
                continue;
            }
            if (!labelling.surprises.isEmpty()) {
                examine(labelling.surprises.popInt());
            } else if (!labelling.pending.isEmpty()) {
                Arrival arrival = labelling.pending.remove();
                arrival.pending = false;
                decide(arrival);
            } else {
                if (usesSignatures()) {
                    fresh.forEach(this::addAsRival);
                }
                fresh.clear();
                return;
            }
        }
    }

    private void examine(int moment) {
        Arrival edge = labelling.edgeTaken(moment);
        if (edge == null || !labelling.dissents(moment)) {
            return;
        }
        if (labelling.quorum > 1 && !isConfirmed(edge, moment)) {
            if (edge.dissent.size() > edge.moments.size()) {
                labelling.setSymbol(edge, history.symbol(moment - 1));
                labelling.surprises.removeIf(other -> labelling.edgeTaken(other) == edge);
            }
            return;
        }
        IntArrayList others = new IntArrayList(edge.moments.size());
        edge.moments.forEach(other -> others.add(other - 1));
        int version = labelling.version();
        int refutations = landmarks.refutations;
        blame.assign(moment - 1, others, 1);
        if (labelling.version() != version || landmarks.refutations != refutations) {
            labelling.surprises.add(moment);
        }
    }

    /** Whether some approach to the edge has given this odd reading again and again, and seldom the usual one. */
    private boolean isConfirmed(Arrival edge, int moment) {
        int quorum = labelling.quorum;
        if (edge.dissent.size() < quorum || edge.moments.size() < quorum) {
            return false;
        }
        int[] depths = edge.dissent
                .subList(Math.max(0, edge.dissent.size() - 100), edge.dissent.size())
                .intStream()
                .filter(other -> history.symbol(other - 1) == history.symbol(moment - 1))
                .map(other -> other == moment ? Integer.MAX_VALUE : blame.sharedPast(moment - 1, other - 1))
                .sorted()
                .toArray();
        if (depths.length < quorum) {
            return false;
        }
        int depth = depths[depths.length - quorum];
        long alike = java.util.Arrays.stream(depths).filter(d -> d >= depth).count();
        int usual = 0;
        for (int i = edge.moments.size() - 1; i >= 0 && usual <= alike * 0.5; i--) {
            usual += blame.sharedPast(moment - 1, edge.moments.getInt(i) - 1) >= depth ? 1 : 0;
        }
        return usual <= alike * 0.5;
    }

    boolean usesSignatures() {
        return landmarks.word().size() > 1;
    }

    boolean owesReplay(Arrival arrival) {
        return arrival.replaysOwed > 0
                && (arrival.retractions > 1
                        || labelling.edge(arrival.owedMoment) == arrival
                        || labelling.landmark(arrival.owedMoment) == arrival);
    }

    boolean lacksSignature(Arrival arrival) {
        return usesSignatures() && !landmarks.hasSignature(arrival.runs().root(), labelling.quorum);
    }

    /** Gives an arrival its target, old or new, if the evidence allows. */
    void decide(Arrival arrival) {
        if (arrival.target != null || arrival.moments.isEmpty()) {
            return;
        }
        Runs.Disagreement disagreement = arrival.runs().disagreement(labelling.quorum);
        if (disagreement != null) {
            int version = labelling.version();
            int refutations = landmarks.refutations;
            Runs.Node odd = disagreement.minority();
            blame.assign(odd.moment - odd.depth, disagreement.majority().starts(), odd.depth);
            if (labelling.version() != version || landmarks.refutations != refutations) {
                labelling.touch(arrival);
                return;
            }
        }
        if (owesReplay(arrival)
                || (arrival.source != null
                        && arrival.source.lead(arrival.action) < labelling.quorum - 1
                        && arrival.tests < 6)) {
            return;
        }
        State label = commonLabel(arrival);
        if (label != null && Likeness.bits(history, labelling, habits, arrival, label) != Likeness.APART) {
            labelling.setTarget(arrival, label);
            return;
        }
        if (lacksSignature(arrival) && arrival.tests < 8 * labelling.quorum) {
            return;
        }
        List<Candidate> candidates = candidates(arrival);
        int tries = Math.max(arrival.tests, Math.min(arrival.moments.size(), 4) - 1) / labelling.quorum;
        if (candidates.isEmpty()) {
            if (arrival.source == null && !landmarks.isCurrent(arrival)) {
                return;
            }
            if (usesSignatures() && Math.max(arrival.tests, arrival.moments.size()) < 2) {
                return;
            }
            State state = labelling.newState();
            catalogue.add(state, arrival.runs().root());
            habits.noteOutcome(true);
            labelling.setTarget(arrival, state);
            fresh.add(state);
            return;
        }
        double others = candidates.stream().skip(1).mapToDouble(Candidate::odds).sum();
        double best = candidates.get(0).odds();
        if (best
                        >= Math.pow(2, SURE - PER_TEST * Math.max(0, tries - 1)) * newOdds(arrival)
                                + Math.pow(2, 5 - Math.max(0, tries - 3)) * others
                || tries > 8
                || (candidates.size() == 1 && tries >= 2)) {
            habits.noteOutcome(false);
            labelling.setTarget(arrival, candidates.get(0).state());
        }
    }

    private @Nullable State commonLabel(Arrival arrival) {
        State common = null;
        int count = 0;
        for (int i = 0; i < arrival.moments.size(); i++) {
            State label = labelling.label(arrival.moments.getInt(i));
            if (label != null && common != null && label != common) {
                return null;
            }
            count += label == null ? 0 : 1;
            common = label == null ? common : label;
        }
        return count >= labelling.quorum ? common : null;
    }

    double newOdds(Arrival arrival) {
        return chance(arrival, UNKNOWN);
    }

    private double chance(Arrival arrival, int target) {
        return arrival.source == null
                ? habits.arrivalChance(target)
                : habits.targetChance(arrival.source.id, arrival.symbol, target);
    }

    /** The states that raw evidence does not rule out, likeliest first. */
    List<Candidate> candidates(Arrival arrival) {
        List<Candidate> candidates = new ArrayList<>();
        for (State state : catalogue.lookAlikes(arrival.runs().root())) {
            double bits = Likeness.bits(history, labelling, habits, arrival, state);
            if (bits != Likeness.APART) {
                candidates.add(new Candidate(
                        state, chance(arrival, state.id) * Math.pow(2, Math.max(-200, Math.min(200, bits)))));
            }
        }
        candidates.sort(Comparator.comparingDouble(candidate -> -candidate.odds()));
        return candidates;
    }

    /** Looks again at every decision, now that more states are known. */
    void findRivals() {
        catalogue.refile();
        labelling.states().stream().filter(State::isLive).forEach(this::addAsRival);
    }

    private void addAsRival(State rival) {
        if (!rival.isLive()) {
            return;
        }
        for (State state : catalogue.lookAlikes(catalogue.runsFrom(rival))) {
            for (Arrival edge : state.entries) {
                if (state != rival
                        && edge.source != null
                        && !edge.rivals.contains(rival)
                        && chance(edge, rival.id) > RIVAL * chance(edge, state.id)
                        && couldLeadTo(edge, rival)) {
                    edge.rivals.add(rival);
                }
            }
        }
    }

    /** Whether the hypothesis, with the edge led to the rival, would still predict what has followed the edge. */
    boolean couldLeadTo(Arrival edge, State rival) {
        int misses = 0;
        for (int i = edge.moments.size() - 1; i >= Math.max(0, edge.moments.size() - RIVAL_SAMPLE); i--) {
            Place place = rival;
            int start = edge.moments.getInt(i);
            int end = Math.min(labelling.now(), start + history.horizon());
            for (int tick = start; tick < end && place != null && place != labelling.label(tick); tick++) {
                history.work += 3;
                int symbol = place.symbol(history.action(tick));
                if (symbol != UNKNOWN && symbol != history.symbol(tick)) {
                    if (++misses >= labelling.quorum) {
                        return false;
                    }
                    break;
                }
                place = place.after(history.action(tick));
            }
        }
        return edge.moments.size() < 10 * RIVAL_SAMPLE;
    }

    /** Two states that nothing tells apart become one. */
    void merge(State first, State second) {
        State lesser = first.visits < second.visits ? first : second;
        for (Arrival arrival : List.copyOf(lesser.entries)) {
            labelling.setTarget(arrival, lesser == first ? second : first);
        }
    }
}
