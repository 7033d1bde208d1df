package org.wander.sim;

import java.util.Locale;

/** Why a robot stopped. */
public enum Status {
    /** It has not stopped. Only the files of a run that is going on, or that was killed, say this. */
    RUNNING,
    CONVERGED,
    EXACT,
    MAX_TICKS,
    /** It has no way back to most of what it saw, or its world never gave another answer. */
    TRAPPED,
    INTERRUPTED,
    FAILED;

    /** The name in files and on screen. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
