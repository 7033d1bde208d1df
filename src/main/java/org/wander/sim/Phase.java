package org.wander.sim;

import java.util.Locale;
import org.wander.learn.Inquiry;
import org.wander.learn.Stage;

/** What a robot is doing. A robot goes back to an earlier phase when a prediction fails. */
public enum Phase {
    EXPLORING,
    /** It has a complete model under test. */
    TESTING,
    /** It has converged or given up. */
    DONE;

    static Phase of(Inquiry learner) {
        if (learner.stage() != Stage.LEARNING) {
            return DONE;
        }
        return learner.outlook().isTesting() ? TESTING : EXPLORING;
    }

    /** The name in files and on screen. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
