package org.wander.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.world.Walks.random;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.steps.SmallWorlds;

/** Chapter 2 of Schapire's thesis, on random worlds. */
class ThesisTheoremsTest {
    private static final int ACTIONS = 2;

    /** The thesis's kind of automaton, with one predicate, and an action that makes it strongly connected. */
    private static final class Moore {
        final int[][] next;
        final int[] holds;

        Moore(int size, UniformRandomProvider random) {
            next = new int[][] {
                IntStream.range(0, size).map(q -> (q + 1) % size).toArray(),
                random.ints(size, 0, size).toArray()
            };
            holds = random.ints(size, 0, 2).toArray();
        }

        MealyMachine machine() {
            int[] targets = new int[holds.length * ACTIONS];
            Arrays.setAll(targets, t -> next[t % ACTIONS][t / ACTIONS]);
            return new MealyMachine(
                    ACTIONS,
                    1,
                    targets,
                    Arrays.stream(targets).map(q -> holds[q]).toArray(),
                    0);
        }

        int valueAfter(int[] actions) {
            return holds[Arrays.stream(actions).reduce(0, (q, action) -> next[action][q])];
        }

        /** Each class of tests, as its value in each state. */
        Set<List<Integer>> classes() {
            Set<List<Integer>> classes = new HashSet<>();
            Deque<List<Integer>> pending =
                    new ArrayDeque<>(List.of(Arrays.stream(holds).boxed().toList()));
            while (!pending.isEmpty()) {
                List<Integer> test = pending.remove();
                if (classes.add(test)) {
                    for (int[] action : next) {
                        pending.add(Arrays.stream(action).mapToObj(test::get).toList());
                    }
                }
            }
            return classes;
        }

        /** The number of states that tests tell apart. */
        long reducedSize() {
            List<List<Integer>> classes = new ArrayList<>(classes());
            return IntStream.range(0, holds.length)
                    .mapToObj(q -> classes.stream().map(test -> test.get(q)).toList())
                    .distinct()
                    .count();
        }
    }

    @Property(tries = 200, seed = "1")
    void theorem1DiversityLiesBetweenTheLogarithmAndThePowerOfTheStates(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int size) {
        Moore world = new Moore(size, random(seed));

        int diversity = Conversions.toGraph(world.machine()).size();

        assertThat(diversity).isEqualTo(world.classes().size());
        assertThat((double) world.reducedSize()).isLessThanOrEqualTo(Math.pow(2, diversity));
        assertThat((double) diversity).isLessThanOrEqualTo(Math.pow(2, (double) world.reducedSize()));
    }

    @Property(tries = 100, seed = "1")
    void theorem3TheGraphAndItsValuesSimulateTheWorld(@ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int size) {
        UniformRandomProvider random = random(seed);
        Moore world = new Moore(size, random);
        Simulator graph =
                Conversions.toGraph(world.machine()).model().orElseThrow().simulator();
        int[] walk = random.ints(50, 0, ACTIONS).toArray();
        int[] reading = new int[1];

        for (int i = 0; i < walk.length; i++) {
            graph.step(walk[i], reading);
            assertThat(reading[0]).isEqualTo(world.valueAfter(Arrays.copyOf(walk, i + 1)));
        }
    }

    @Property(tries = 200, seed = "1")
    void theorem4EachRepresentationSimulatesTheOther(
            @ForAll long seed, @ForAll @IntRange(min = 2, max = 6) int size, @ForAll boolean fromGraph) {
        Model world = fromGraph
                ? SmallWorlds.graph(2 * size, ACTIONS, 2, random(seed))
                : SmallWorlds.machine(size, ACTIONS, 2, random(seed));

        UpdateGraph graph = Conversions.toGraph(world).model().orElseThrow();
        MealyMachine machine = Conversions.toMachine(world).model().orElseThrow();

        assertThat(Comparison.agree(world, graph)).isTrue();
        assertThat(Comparison.agree(world, machine)).isTrue();
        assertThat(graph.minimal().size()).isEqualTo(graph.size());
        assertThat(machine.minimal().size()).isEqualTo(machine.size());
        assertThat(Conversions.toMachine(graph).size()).isEqualTo(machine.size());
    }

    @Property(tries = 100, seed = "1")
    void theorem5TheGraphBackwardsIsTheSmallestAutomatonForTheReversedLanguage(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int size) {
        UniformRandomProvider random = random(seed);
        Moore world = new Moore(size, random);
        UpdateGraph graph = Conversions.toGraph(world.machine()).model().orElseThrow();

        for (int length = 1; length < 20; length++) {
            int[] word = random.ints(length, 0, ACTIONS).toArray();
            int vertex = graph.sensorClass(0);
            for (int i = length - 1; i >= 0; i--) {
                vertex = graph.source(vertex, word[i]);
            }
            assertThat(graph.value(vertex)).isEqualTo(world.valueAfter(word));
        }
        assertThat(graph.minimal().size()).isEqualTo(graph.size());
    }

    @Example
    void aConversionPastTheLimitGivesALowerBound() {
        var graph = Conversions.toGraph(SmallWorlds.machine(2000, 10, 1, random(1)));

        assertThat(graph.model()).isEmpty();
        assertThat(graph.size()).isGreaterThan(1000);
    }
}
