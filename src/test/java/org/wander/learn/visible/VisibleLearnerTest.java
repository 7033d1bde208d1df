package org.wander.learn.visible;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.learn.steps.Trial.random;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.wander.learn.Stage;
import org.wander.learn.steps.SmallWorlds;
import org.wander.learn.steps.Trial;
import org.wander.model.Model;
import org.wander.model.UpdateGraph;
import org.wander.world.locks.ColumnLock;
import org.wander.world.locks.CombinationLock;

class VisibleLearnerTest {
    private static final int ACTIONS = 3;

    /** Plays figure 4.2 against a search of the real world's states, with the candidate sets written out in full. */
    @Property(tries = 200)
    void theorems13And15And17PlansAreShortestFewAndEnough(
            @ForAll long seed, @ForAll @IntRange(min = 4, max = 10) int n, @ForAll boolean lock) {
        UpdateGraph world = lock
                ? (UpdateGraph) new CombinationLock(n, ACTIONS, random(seed)).truth()
                : SmallWorlds.graph(n, ACTIONS, n, random(seed));
        List<CandidateSets> sets =
                Stream.generate(() -> new CandidateSets(n)).limit(ACTIONS).toList();
        BruteForce brute = new BruteForce(world);
        int[] state = IntStream.range(0, n).map(world::value).toArray();
        int experiments = 0;
        int moves = 0;

        Optional<int[]> plan = ExperimentPlanner.plan(sets, state);
        for (; plan.isPresent(); experiments++) {
            int[] actions = plan.get();
            assertThat(brute.shortestUsefulLength(state)).contains(actions.length);
            int[] before = state;
            for (int action : actions) {
                before = state;
                state = brute.after(state, action);
                moves++;
            }
            int last = actions[actions.length - 1];
            assertThat(brute.isUseful(before, last)).isTrue();
            assertThat(sets.get(last).shrink(before, state)).isTrue();
            brute.seenBefore.get(last).add(before);
            plan = ExperimentPlanner.plan(sets, state);
        }

        assertThat(brute.shortestUsefulLength(state)).isEmpty();
        assertThat(experiments).isLessThanOrEqualTo(ACTIONS * n);
        assertThat(moves).isLessThanOrEqualTo(ACTIONS * n * n);
    }

    @Property(tries = 40)
    void endsExactAndMergesVariablesThatNeverDiffer(@ForAll long seed, @ForAll @IntRange(min = 1, max = 20) int n) {
        Model graph = SmallWorlds.graph(n, ACTIONS, n, random(seed));

        Trial trial = Trial.of("visible", SmallWorlds.world(graph), seed).run();

        assertThat(trial.convergedExactly()).isTrue();
        assertThat(trial.learner.model().size())
                .isEqualTo(trial.world.truth().minimal().size());
        assertThat(trial.count("experiments")).isLessThanOrEqualTo((long) ACTIONS * n);
    }

    @Example
    void planningOpensALockThatRandomActionsCannot() {
        Trial planned = Trial.of("visible", new ColumnLock(60, random(1)), 1).run();
        Trial unplanned = Trial.of("visible", new ColumnLock(60, random(1)), 1, "experiments", "random")
                .run(5 * planned.moves);

        assertThat(planned.convergedExactly()).isTrue();
        assertThat(unplanned.learner.stage()).isEqualTo(Stage.LEARNING);
        assertThat(unplanned.isExact()).isFalse();
    }

    private static final class BruteForce {
        final UpdateGraph world;

        /** For each action, the states in which it has been tried. */
        final List<List<int[]>> seenBefore =
                Stream.<List<int[]>>generate(ArrayList::new).limit(ACTIONS).toList();

        BruteForce(UpdateGraph world) {
            this.world = world;
        }

        int[] after(int[] state, int action) {
            return IntStream.range(0, state.length)
                    .map(i -> state[world.source(i, action)])
                    .toArray();
        }

        /** Definition 4: some variable has a candidate that differs from its real source. */
        boolean isUseful(int[] state, int action) {
            return IntStream.range(0, state.length)
                    .map(i -> world.source(i, action))
                    .anyMatch(real -> IntStream.range(0, state.length)
                            .anyMatch(j -> state[j] != state[real]
                                    && seenBefore.get(action).stream().allMatch(seen -> seen[j] == seen[real])));
        }

        Optional<Integer> shortestUsefulLength(int[] start) {
            Map<String, Integer> lengths = new HashMap<>(Map.of(Arrays.toString(start), 1));
            Deque<int[]> queue = new ArrayDeque<>(List.of(start));
            while (!queue.isEmpty()) {
                int[] state = queue.remove();
                int length = lengths.get(Arrays.toString(state));
                for (int action = 0; action < ACTIONS; action++) {
                    if (isUseful(state, action)) {
                        return Optional.of(length);
                    }
                    int[] next = after(state, action);
                    if (lengths.putIfAbsent(Arrays.toString(next), length + 1) == null) {
                        queue.add(next);
                    }
                }
            }
            return Optional.empty();
        }
    }
}
