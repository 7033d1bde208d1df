package org.wander.learn;

import java.util.Optional;
import org.wander.model.Model;

/** Help that no real world gives, for the published algorithms that are defined with it. */
public interface Teacher {
    /** Puts the world back in the state where the run began. */
    void reset();

    /** Actions from the starting state whose last reading the hypothesis gets wrong, if there are any. */
    Optional<int[]> counterexample(Model hypothesis);

    /** Whether two tests, each some actions and then a sensor, give the same value from every reachable state. */
    boolean equivalent(int[] actions, int sensor, int[] otherActions, int otherSensor);
}
