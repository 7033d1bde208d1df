package org.wander.learn.signatures;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What stands in for a reset. The homing word is a sequence of actions, and a landmark is a response to its first few
 * that always leaves the robot in the same state, so far as the history shows. One that is refuted is made longer.
 */
final class HomingTree {
    /** When this share of the landmarks of one length has been refuted, the rest are not worth trusting. */
    private static final double TOO_MANY_REFUTED = 0.3;

    /** A word this short is used whole. Of a longer one, most landmarks use only the start, which grows in strides. */
    private static final int SHORT_WORD = 10;

    private static final int STRIDE = 2;

    /** A node in the tree of responses. Its leaves have landmarks. */
    private static final class Response {
        final int symbol;
        final int length;
        /** The length that it must reach to be a landmark, if that is more than usual. */
        int needed;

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

    private final Stretch history;
    private final Labelling labelling;
    private final ResetFinder resetFinder;
    private final IntArrayList word = new IntArrayList();
    /** The responses that the latest ticks have begun. */
    private final List<Response> underWay = new ArrayList<>();

    private final Map<Arrival, Response> responses = new LinkedHashMap<>();
    private final GrowingInts madeByLength = new GrowingInts();
    private final GrowingInts refutedByLength = new GrowingInts();
    private Response root = new Response(UNKNOWN, 0);
    private int usualLength = 1;
    private int nodeCount;

    HomingTree(Labelling labelling, int firstAction) {
        this.labelling = labelling;
        history = labelling.history;
        resetFinder = new ResetFinder(labelling);
        word.add(firstAction);
    }

    /** The homing word, which the caller must not change. */
    IntArrayList word() {
        return word;
    }

    /** The size of the tree of responses. */
    int nodeCount() {
        return nodeCount;
    }

    /** Whether the landmark is still looked out for. One that is not marks a single moment. */
    boolean isInUse(Arrival landmark) {
        return responses.containsKey(landmark);
    }

    /** Whether the robot can arrive this way again. */
    boolean canRecur(Arrival arrival) {
        return arrival.source != null || isInUse(arrival);
    }

    /** The next action toward a landmark. */
    int nextAction() {
        int longest = 0;
        for (Response response : underWay) {
            longest = Math.max(longest, response.length);
        }
        return word.getInt(longest);
    }

    /** Whether the homing word has been followed from the place as far as a landmark. */
    boolean hasSignature(Place start) {
        Place place = start;
        for (Response response = root; response.landmark == null; ) {
            int action = word.getInt(response.length);
            if (place == null || place.lead(action) <= 0) {
                return false;
            }
            history.charge(3);
            response = after(response, place.symbol(action));
            place = place.after(action);
        }
        return true;
    }

    /** Marks any landmark that the tick completes. Ticks come in order. */
    void advance(int tick) {
        if (history.breaksBefore(tick)) {
            underWay.clear();
        }
        underWay.add(root);
        history.charge(2L * underWay.size());
        int kept = 0;
        for (int i = 0; i < underWay.size(); i++) {
            Response longer = follow(underWay.get(i), tick);
            if (longer != null) {
                underWay.set(kept++, longer);
            }
        }
        while (underWay.size() > kept) {
            underWay.removeLast();
        }
    }

    /** The response one tick longer, or null if the tick leaves the word or completes a landmark. */
    private @Nullable Response follow(Response response, int tick) {
        if (word.getInt(response.length) != history.action(tick)) {
            return null;
        }
        Response longer = after(response, history.symbol(tick));
        if (longer.landmark == null) {
            return longer;
        }
        Arrival seen = labelling.landmark(tick + 1);
        Response other = responses.get(seen);
        if (seen == null || (other != null && other.length < longer.length)) {
            labelling.setLandmark(tick + 1, longer.landmark);
        }
        return null;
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
        nodeCount++;
        added.needed = response.needed;
        if (added.length >= Math.max(usualLength, added.needed)) {
            added.landmark = Arrival.landmark(history);
            responses.put(added.landmark, added);
            madeByLength.add(added.length, 1);
        }
        return added;
    }

    /** Takes note that some actions have read differently after the same landmark. */
    void refute(Arrival landmark, IntArrayList witness) {
        Response response = responses.get(landmark);
        if (response == null) {
            return;
        }
        if (word.size() == 1) {
            resetFinder.ruleOut(word.getInt(0));
            if (preferReset()) {
                return;
            }
        }
        if (response.length == word.size()) {
            word.addAll(witness);
            history.widenHorizon(word.size());
        }
        response.needed = word.size();
        usualLength = word.size() <= SHORT_WORD ? word.size() : usualLength;
        if (refutedByLength.add(response.length, 1) >= TOO_MANY_REFUTED * madeByLength.get(response.length)) {
            usualLength = Math.max(usualLength, Math.min(word.size(), Math.max(SHORT_WORD, response.length + STRIDE)));
            lengthenAll(response.length);
        } else {
            lengthen(response);
        }
    }

    /** While the word is one action, changes it for a better one if there is one, and says whether it did. */
    boolean preferReset() {
        int action = word.size() == 1 ? resetFinder.best(word.getInt(0)) : UNKNOWN;
        if (action == UNKNOWN || action == word.getInt(0)) {
            return false;
        }
        word.set(0, action);
        root = new Response(UNKNOWN, 0);
        underWay.clear();
        List.copyOf(responses.values()).forEach(this::retire);
        for (int tick = 0; tick < labelling.now(); tick++) {
            advance(tick);
        }
        return true;
    }

    private void lengthenAll(int length) {
        history.charge(responses.size());
        responses.values().stream()
                .filter(response -> response.length == length)
                .toList()
                .forEach(this::lengthen);
    }

    private void lengthen(Response response) {
        response.needed = Math.max(response.needed, Math.min(word.size(), response.length + STRIDE));
        for (int moment : retire(response)) {
            Response longer = response;
            for (int tick = moment; longer != null && tick < labelling.now(); tick++) {
                longer = history.breaksBefore(tick) ? null : follow(longer, tick);
            }
            if (longer != null) {
                underWay.add(longer);
            }
        }
    }

    /** Ends a landmark, and returns its moments. Whatever rested on it alone is learned again from the history. */
    private IntArrayList retire(Response response) {
        Arrival landmark = response.landmark;
        if (landmark == null) {
            return new IntArrayList();
        }
        responses.remove(landmark);
        response.landmark = null;
        IntArrayList moments = landmark.moments.clone();
        moments.sort(null);
        landmark.moments.clear();
        moments.forEach(moment -> labelling.setLandmark(moment, null));
        return moments;
    }
}
