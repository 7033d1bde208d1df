package org.wander.run;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.wander.learn.Hindcast;
import org.wander.learn.Trace;
import org.wander.model.Comparison;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.text.Words;

/** What logs leave unknown about the model that was learned from them, a sentence each. */
final class LogGaps {
    private static final int MOST_ACTIONS_SHOWN = 12;

    private LogGaps() {}

    static String evidence(Trace trace) {
        return "Untested: the model comes from " + Words.count(trace.length(), "recorded tick")
                + " alone, and has nothing that they did not show. To test it, give it to a robot as start-from.";
    }

    static List<String> of(LabelledModel labelled, Trace trace, int doubtfulEdges) {
        List<String> gaps = new ArrayList<>();
        Model model = labelled.model();
        String edge = model instanceof MealyMachine ? "transition" : "edge";
        if (model.unknownEdges() > 0) {
            gaps.add("The logs leave " + Words.number(model.unknownEdges()) + " of the model's "
                    + Words.count((long) model.size() * model.actionCount(), edge) + " unknown.");
        }
        Comparison.shortestUnknown(model)
                .ifPresent(
                        actions -> gaps.add("From where they end, the nearest reading that it cannot predict follows: "
                                + Shell.words(Arrays.stream(actions)
                                        .limit(MOST_ACTIONS_SHOWN)
                                        .mapToObj(labelled.actions()::get)
                                        .toList())
                                + (actions.length > MOST_ACTIONS_SHOWN ? " ..." : "")));
        if (doubtfulEdges > 0) {
            gaps.add("For " + Words.count(doubtfulEdges, edge) + ", the logs allow another choice than the model's.");
        }
        if (Hindcast.explainedFrom(model, trace) > 0) {
            gaps.add(
                    "The model does not account for every reading. The world has faults, or states that these logs are too short to show.");
        }
        lookAlikes(labelled.actions()).ifPresent(gaps::add);
        return gaps;
    }

    private static Optional<String> lookAlikes(List<String> actions) {
        Map<String, String> byFolded = new HashMap<>();
        for (String action : actions) {
            String other = byFolded.put(
                    Normalizer.normalize(action, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT), action);
            if (other != null) {
                return Optional.of("The actions " + Words.quoted(other) + " and " + Words.quoted(action)
                        + " are taken to be different.");
            }
        }
        return Optional.empty();
    }
}
