package org.wander.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.model.Model.UNKNOWN;
import static org.wander.model.SmallModels.NONE;
import static org.wander.model.SmallModels.differ;
import static org.wander.model.SmallModels.fewestActions;

import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** The algorithms on models, against brute force, for both kinds of model with and without unknown parts. */
@PropertyDefaults(tries = 1500)
class ModelPropertiesTest {
    record Pair(Model first, Model second) {}

    @Provide
    Arbitrary<Pair> pairs() {
        return Arbitraries.randomValue(source -> {
            Random random = new Random(source.nextLong());
            int actions = 1 + random.nextInt(3);
            int sensors = 1 + random.nextInt(2);
            return new Pair(
                    SmallModels.random(random, actions, sensors, random.nextInt(2) * 0.15),
                    SmallModels.random(random, actions, sensors, random.nextInt(2) * 0.15));
        });
    }

    @Property(seed = "1")
    void aDifferenceIsRealAndShortest(@ForAll("pairs") Pair pair) {
        assertShortest(
                Comparison.shortestDifference(pair.first(), pair.second()), pair, (x, y) -> !Arrays.equals(x, y));
    }

    @Property(seed = "2")
    void aConflictNeedsTwoKnownValues(@ForAll("pairs") Pair pair) {
        assertShortest(Comparison.shortestConflict(pair.first(), pair.second()), pair, (x, y) -> {
            return IntStream.range(0, x.length).anyMatch(i -> x[i] != y[i] && x[i] != UNKNOWN && y[i] != UNKNOWN);
        });
    }

    @Property(seed = "3")
    void theNearestUnknownIsFound(@ForAll("pairs") Pair pair) {
        assertShortest(Comparison.shortestUnknown(pair.first()), pair, (x, y) -> {
            return Arrays.stream(x).anyMatch(value -> value == UNKNOWN);
        });
    }

    @Property(seed = "4")
    void minimisingKeepsPredictionsAndLeavesNothingToMerge(@ForAll("pairs") Pair pair) {
        Model minimal = pair.first().minimal();
        assertThat(differ(pair.first(), minimal)).isFalse();
        assertThat(Comparison.agree(pair.first(), minimal)).isTrue();
        assertThat(minimal.minimal().size()).isEqualTo(minimal.size());
        if (minimal.isFullyKnown()) {
            for (int x = 0; x < minimal.size(); x++) {
                for (int y = 0; y < x; y++) {
                    assertThat(canBeToldApart(minimal, x, y)).isTrue();
                }
            }
        }
    }

    @Property(seed = "5")
    void aPlanWorksAndIsShortest(@ForAll("pairs") Pair pair, @ForAll long seed) {
        Model model = pair.first();
        int[] goal = new Random(seed).ints(model.sensorCount(), 0, 2).toArray();
        if (goal.length > 1 && seed % 2 == 0) {
            goal[0] = Plan.ANY;
        }
        Predicate<int[]> meets =
                reading -> IntStream.range(0, goal.length).allMatch(s -> goal[s] == Plan.ANY || goal[s] == reading[s]);
        Predicate<int[]> mayMeet = reading -> IntStream.range(0, goal.length)
                .allMatch(s -> goal[s] == Plan.ANY || goal[s] == reading[s] || reading[s] == UNKNOWN);

        Plan plan = Plan.toReach(model, goal);

        if (model instanceof UpdateGraph graph && meets.test(currentReading(graph))) {
            assertThat(plan.actions().orElseThrow()).isEmpty();
            return;
        }
        assertShortest(plan.actions(), pair, (x, y) -> meets.test(x));
        if (!plan.metUnknown()) {
            assertThat(fewestActions(model, model, (x, y) -> mayMeet.test(x))).isEqualTo(length(plan.actions()));
        }
    }

    @Property(seed = "6")
    void aShortestTestReadsItsClass(@ForAll("pairs") Pair pair) {
        if (pair.first() instanceof UpdateGraph any) {
            UpdateGraph graph = any.withValues(IntStream.range(0, any.size()).toArray());
            ShortestTests tests = new ShortestTests(graph);
            for (int c : IntStream.range(0, graph.size()).toArray()) {
                Predicate<int[]> shows = reading -> Arrays.stream(reading).anyMatch(value -> value == c);
                int fewest =
                        shows.test(currentReading(graph)) ? 0 : fewestActions(graph, graph, (x, y) -> shows.test(x));
                assertThat(tests.hasTest(c) ? tests.length(c) : NONE).isEqualTo(fewest);
                if (tests.hasTest(c)) {
                    assertThat(currentReading((UpdateGraph) graph.after(tests.actions(c)))[tests.sensor(c)])
                            .isEqualTo(c);
                }
            }
        }
    }

    @Property(seed = "7")
    void aMachineCatchesUpWithItsOwnFuture(@ForAll("pairs") Pair pair, @ForAll long seed) {
        int[] walk = new Random(seed).ints(5, 0, pair.first().actionCount()).toArray();
        if (pair.first().after(walk) instanceof MealyMachine later && later.current() != UNKNOWN) {
            int[] path = Resemblance.catchUp((MealyMachine) pair.first(), later.minimal())
                    .orElseThrow();
            assertThat(path.length).isLessThanOrEqualTo(walk.length);
            assertThat(differ(pair.first().after(path), later)).isFalse();
        }
    }

    @Example
    void aLongChainIsMinimal() {
        int size = 100_000;
        int[] targets = IntStream.range(0, size).map(s -> (s + 1) % size).toArray();
        int[] outputs = new int[size];
        outputs[0] = 1;
        assertThat(new MealyMachine(1, 1, targets, outputs, 0).minimal().size()).isEqualTo(size);
        outputs[size / 2] = 1;
        assertThat(new MealyMachine(1, 1, targets, outputs, 0).minimal().size()).isEqualTo(size / 2);
    }

    private static void assertShortest(Optional<int[]> found, Pair pair, BiPredicate<int[], int[]> check) {
        assertThat(length(found)).isEqualTo(fewestActions(pair.first(), pair.second(), check));
        found.ifPresent(actions -> assertThat(check.test(
                        pair.first().lastReading(actions), pair.second().lastReading(actions)))
                .isTrue());
    }

    private static boolean canBeToldApart(Model model, int x, int y) {
        if (model instanceof MealyMachine machine) {
            return differ(machine.withCurrent(x), machine.withCurrent(y));
        }
        UpdateGraph graph = (UpdateGraph) model;
        return graph.value(x) != graph.value(y) || differ(sensing(graph, x), sensing(graph, y));
    }

    private static UpdateGraph sensing(UpdateGraph graph, int sensed) {
        return new UpdateGraph(graph.sources(), new int[] {sensed}, graph.values());
    }

    private static int[] currentReading(UpdateGraph graph) {
        return IntStream.range(0, graph.sensorCount())
                .map(sensor -> graph.value(graph.sensorClass(sensor)))
                .toArray();
    }

    private static int length(Optional<int[]> actions) {
        return actions.map(found -> found.length).orElse(NONE);
    }
}
