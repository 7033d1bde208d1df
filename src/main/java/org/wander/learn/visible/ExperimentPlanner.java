package org.wander.learn.visible;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.Optional;
import org.wander.model.DisjointSets;
import org.wander.model.SearchTree;

/**
 * PLAN-EXP (figure 4.3): a breadth-first search for two variables that differ now, and that some actions would bring
 * into one candidate set. Union-find skips the pairs that earlier ones imply, so fewer than n are ever queued.
 */
final class ExperimentPlanner {
    private static final int ROOT = 0;

    private final DisjointSets merged;
    private final SearchTree queue = new SearchTree();
    private final IntArrayList lefts = IntArrayList.of(ROOT);
    private final IntArrayList rights = IntArrayList.of(ROOT);

    private ExperimentPlanner(int variableCount) {
        merged = new DisjointSets(variableCount);
        queue.addRoot();
    }

    /** The shortest useful experiment (theorem 13), given each action's candidate sets and the variables' values. */
    static Optional<int[]> plan(List<CandidateSets> candidates, int[] values) {
        return new ExperimentPlanner(values.length).search(candidates, values);
    }

    private Optional<int[]> search(List<CandidateSets> candidates, int[] values) {
        for (int action = 0; action < candidates.size(); action++) {
            for (int k = 0; k < values.length; k++) {
                enqueueIfNew(candidates.get(action).leaderOf(k), k, action, ROOT);
            }
        }
        for (int pair = ROOT + 1; pair < queue.size(); pair++) {
            int j = lefts.getInt(pair);
            int k = rights.getInt(pair);
            if (values[j] != values[k]) {
                return Optional.of(queue.pathFrom(pair));
            }
            for (int action = 0; action < candidates.size(); action++) {
                CandidateSets sets = candidates.get(action);
                enqueueIfNew(sets.anyCandidate(j), sets.anyCandidate(k), action, pair);
            }
        }
        return Optional.empty();
    }

    private void enqueueIfNew(int j, int k, int action, int parent) {
        if (merged.union(j, k)) {
            queue.add(parent, action);
            lefts.add(j);
            rights.add(k);
        }
    }
}
