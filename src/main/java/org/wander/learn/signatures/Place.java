package org.wander.learn.signatures;

import org.jspecify.annotations.Nullable;

/** Somewhere from which some of the future is known: a state, or a point in the runs beyond an undecided edge. */
interface Place {
    /** The symbol that the action gives here, or UNKNOWN. */
    int symbol(int action);

    /** The ticks that gave that symbol, less those that gave another. */
    int lead(int action);

    /** Where the action leads, if it has been tried. */
    @Nullable
    Place after(int action);
}
