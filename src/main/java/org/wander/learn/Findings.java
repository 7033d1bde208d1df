package org.wander.learn;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a learner can tell the user besides its model.
 *
 * @param evidence one sentence: what testing supports the model, or why the learner has not converged
 * @param faults their estimated rates
 * @param counts costs other than moves, by name, such as {@code experiments} or {@code resets}
 */
public record Findings(String evidence, Faults faults, Map<String, Long> counts) {
    public Findings {
        counts = Collections.unmodifiableMap(new TreeMap<>(counts));
    }

    public Findings(String evidence, double noise, double slips, Map<String, Long> counts) {
        this(evidence, new Faults(noise, slips, 0), counts);
    }

    /** Findings about a world that has shown no faults. */
    public static Findings of(String evidence) {
        return new Findings(evidence, Faults.NONE, Map.of());
    }

    /** The estimated chance that a sensor's value is wrong. */
    public double noise() {
        return faults.misread();
    }

    /** The estimated chance that an action is skipped. */
    public double slips() {
        return faults.skipped();
    }
}
