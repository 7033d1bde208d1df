package org.wander.cli;

/** The exit codes that scripts rely on. */
final class ExitCodes {
    static final int OK = 0;

    /** A world or the program failed; what was learned is saved. */
    static final int FAILED = 1;

    static final int BAD_INPUT = 2;

    /** The ticks or the time ran out first, a robot is trapped, or a converged model is wrong; all files are written. */
    static final int FELL_SHORT = 3;

    /** The answer of a command that asks about a model is no, as with Unix diff and grep. */
    static final int NO = 1;

    /** A command that asks about a model cannot tell, because of unknown parts or a limit. */
    static final int UNDECIDED = 3;

    private ExitCodes() {}
}
