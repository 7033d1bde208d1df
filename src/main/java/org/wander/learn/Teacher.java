package org.wander.learn;

import java.util.Optional;
import org.wander.model.Model;
import org.wander.model.Test;

/**
 * Help that no real world gives, for the published algorithms that are defined with it. A teacher that cannot answer
 * for its world throws {@link UnsuitableWorldException}.
 */
public interface Teacher {
    /** Puts the world back in the state where the run began. */
    void reset();

    /** Actions from the starting state whose last reading the hypothesis gets wrong, if there are any. */
    Optional<int[]> counterexample(Model hypothesis);

    /** Whether two tests have the same value in every state that can be reached from the start. */
    boolean equivalent(Test first, Test second);
}
