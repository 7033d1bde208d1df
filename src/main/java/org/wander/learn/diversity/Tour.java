package org.wander.learn.diversity;

import it.unimi.dsi.fastutil.ints.IntList;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * An outing along a long orbit, each time the longest has doubled. It repeats the action for twice the orbit's length,
 * since plans that go to and fro would find a large ring from both ends and make every class twice. Then it wanders for
 * as long, which makes the surroundings known even if the orbit has no end.
 */
final class Tour {
    private static final int SHORTEST_ORBIT = 100;

    private final int actionCount;
    private final UniformRandomProvider random;
    private int nextOrbit = SHORTEST_ORBIT;
    private int action;
    private int repeatsLeft;
    private int wanderingLeft;

    Tour(int actionCount, UniformRandomProvider random) {
        this.actionCount = actionCount;
        this.random = random;
    }

    /** Sets out if it is time to. A tour ends early if the graph becomes complete. */
    boolean isUnderWay(Graph graph) {
        if (graph.isComplete()) {
            repeatsLeft = 0;
            wanderingLeft = 0;
            return false;
        }
        for (int other = 0; other < actionCount && wanderingLeft == 0 && graph.size() >= 2 * nextOrbit; other++) {
            int orbit = Walks.orbit(graph, IntList.of(other)).size();
            if (orbit >= nextOrbit) {
                nextOrbit = 2 * orbit;
                action = other;
                repeatsLeft = 2 * orbit;
                wanderingLeft = repeatsLeft;
            }
        }
        return wanderingLeft > 0;
    }

    int nextAction() {
        if (repeatsLeft > 0) {
            repeatsLeft--;
            return action;
        }
        wanderingLeft--;
        return random.nextInt(actionCount);
    }
}
