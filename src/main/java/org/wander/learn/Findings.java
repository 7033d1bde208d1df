package org.wander.learn;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a learner can tell the user besides its model.
 *
 * @param evidence one sentence: what testing supports the model, or why the learner has not converged
 * @param noise the estimated chance that a sensor's value is wrong
 * @param slips the estimated chance that an action is skipped
 * @param counts costs other than moves, by name, such as {@code experiments} or {@code resets}
 */
public record Findings(String evidence, double noise, double slips, Map<String, Long> counts) {
    public Findings {
        counts = Collections.unmodifiableMap(new TreeMap<>(counts));
    }

    /** Findings about a world that has shown no noise or slips. */
    public static Findings of(String evidence) {
        return new Findings(evidence, 0, 0, Map.of());
    }
}
