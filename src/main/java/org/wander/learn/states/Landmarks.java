package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What stands in for a reset. The homing word is a sequence of actions, and a landmark is a response to its first few
 * that always leaves the robot in the same state, so far as the history shows. One that is refuted is made longer.
 */
@SuppressWarnings("NullAway")
final class Landmarks {
    /** When this share of the landmarks of one length has been refuted, the rest are not worth trusting. */
    private static final double TOO_MANY_REFUTED = 0.3;

    private static final class Response {
        final int symbol;
        final int length;

        @Nullable
        Response child;

        @Nullable
        Response sibling;

        @Nullable
        Arrival landmark;

        Response(int symbol, int length) {
            this.symbol = symbol;
            this.length = length;
        }
    }

    private final History history;
    private final Labelling labelling;
    private final IntArrayList word = new IntArrayList();
    private final List<Response> underWay = new ArrayList<>();
    private final Map<Arrival, Response> responses = new java.util.LinkedHashMap<>();
    private final Counts made = new Counts();
    private final Counts refuted = new Counts();
    private Response root = new Response(UNKNOWN, 0);
    int refutations;
    private final java.util.BitSet refutedActions = new java.util.BitSet();

    Landmarks(History history, Labelling labelling, int firstAction) {
        this.history = history;
        this.labelling = labelling;
        word.add(firstAction);
    }

    IntArrayList word() {
        return word;
    }

    /** The next action toward a landmark. */
    int nextAction() {
        return word.getInt(
                underWay.stream().mapToInt(response -> response.length).max().orElse(0));
    }

    /** The length of the landmark that some runs began with, or UNKNOWN if they have not been followed that far. */
    boolean hasSignature(Place start, int quorum) {
        Place place = start;
        Response response = root;
        while (response.landmark == null) {
            int action = word.getInt(response.length);
            if (place == null || place.lead(action) < quorum) {
                return false;
            }
            response = after(response, place.symbol(action));
            place = place.after(action);
        }
        return true;
    }

    void advance(int tick) {
        if (history.breaksBefore(tick)) {
            underWay.clear();
        }
        underWay.add(root);
        history.work += underWay.size();
        int kept = 0;
        for (int i = 0; i < underWay.size(); i++) {
            Response response = underWay.get(i);
            if (word.getInt(response.length) == history.action(tick)) {
                Response longer = after(response, history.symbol(tick));
                if (longer.landmark == null) {
                    underWay.set(kept++, longer);
                } else {
                    sight(longer, tick + 1);
                }
            }
        }
        while (underWay.size() > kept) {
            underWay.remove(underWay.size() - 1);
        }
    }

    private Response after(Response response, int symbol) {
        for (Response known = response.child; known != null; known = known.sibling) {
            if (known.symbol == symbol) {
                return known;
            }
        }
        Response added = new Response(symbol, response.length + 1);
        added.sibling = response.child;
        response.child = added;
        if (added.length == word.size()) {
            added.landmark = new Arrival(history, null, UNKNOWN);
            responses.put(added.landmark, added);
            made.add(added.length, 1);
        }
        return added;
    }

    private void sight(Response response, int moment) {
        Response seen = responses.get(labelling.landmark(moment));
        if (seen == null || seen.length < response.length) {
            labelling.setLandmark(moment, response.landmark);
        }
    }

    /** Takes note that the actions have read differently after the same landmark. */
    void refute(Arrival landmark, IntArrayList witness) {
        Response response = responses.get(landmark);
        if (response == null) {
            return;
        }
        refutations++;
        if (word.size() == 1) {
            refutedActions.set(word.getInt(0));
            if (chooseAction()) {
                return;
            }
        }
        if (response.length == word.size()) {
            word.addAll(witness);
            history.widenHorizon(word.size());
        }
        if (refuted.add(response.length, 1) < TOO_MANY_REFUTED * made.get(response.length)) {
            lengthen(response);
        } else {
            responses.values().stream()
                    .filter(other -> other.length == response.length)
                    .toList()
                    .forEach(this::lengthen);
        }
    }

    private void lengthen(Response response) {
        IntArrayList moments = retire(response);
        for (int i = 0; i < moments.size(); i++) {
            Response longer = response;
            int tick = moments.getInt(i);
            while (longer.landmark == null
                    && tick < labelling.now()
                    && history.action(tick) == word.getInt(longer.length)
                    && !history.breaksBefore(tick)) {
                longer = after(longer, history.symbol(tick++));
            }
            if (longer.landmark != null) {
                sight(longer, tick);
            } else if (tick == labelling.now()) {
                underWay.add(longer);
            }
        }
    }

    /** Ends a landmark, and returns its moments. It keeps the first, so that what was built on that stands. */
    private IntArrayList retire(Response response) {
        Arrival landmark = java.util.Objects.requireNonNull(response.landmark);
        responses.remove(landmark);
        response.landmark = null;
        IntArrayList moments = landmark.moments.clone();
        moments.sort(null);
        landmark.moments.clear();
        landmark.forgetRuns();
        for (int i = 0; i < moments.size(); i++) {
            if (i == 0 && landmark.target != null) {
                landmark.moments.add(moments.getInt(0));
            } else {
                labelling.setLandmark(moments.getInt(i), null);
            }
        }
        return moments;
    }

    boolean isCurrent(Arrival landmark) {
        return responses.containsKey(landmark);
    }

    /** Many devices have an action that is nearly a reset. Makes the best one that nothing refutes the homing word. */
    boolean chooseAction() {
        if (word.size() > 1) {
            return false;
        }
        IntArrayList[] moments = new IntArrayList[history.symbolCount()];
        java.util.Arrays.setAll(moments, symbol -> new IntArrayList());
        for (int tick = 0; tick < labelling.now(); tick++) {
            moments[history.symbol(tick)].add(tick + 1);
        }
        double[] agreement = new double[history.actionCount()];
        int[] symbols = new int[history.actionCount()];
        for (int symbol = 0; symbol < moments.length; symbol++) {
            int action = history.actionOf(symbol);
            Runs runs = new Runs(history, moments[symbol]);
            if (!refutedActions.get(action) && runs.disagreement(labelling.quorum) != null) {
                refutedActions.set(action);
            }
            agreement[action] += runs.agreement();
            symbols[action]++;
        }
        int best = UNKNOWN;
        double bestMerit = -1;
        for (int action = 0; action < agreement.length; action++) {
            double merit = (agreement[action] + 1)
                    / Math.max(1, symbols[action] * symbols[action])
                    * (action == word.getInt(0) ? 1.5 : 1);
            if (!refutedActions.get(action) && merit > bestMerit) {
                bestMerit = merit;
                best = action;
            }
        }
        if (best == UNKNOWN || best == word.getInt(0)) {
            return false;
        }
        List<Response> old = List.copyOf(responses.values());
        word.set(0, best);
        root = new Response(UNKNOWN, 0);
        made.clear();
        underWay.clear();
        old.forEach(this::retire);
        for (int tick = 0; tick < labelling.now(); tick++) {
            advance(tick);
        }
        return true;
    }
}
