package org.wander.sim;

import java.util.Locale;

/** Why a robot stopped. */
public enum Status {
    /** It has not stopped. Only the files of a run that is going on, or that was killed, say this. */
    RUNNING,
    CONVERGED,
    EXACT,
    MAX_TICKS,
    INTERRUPTED,
    FAILED;

    /** The name in files and on screen. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
