package org.wander.learn.angluin;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.steps.Procedure;
import org.wander.learn.steps.SmallWorlds;
import org.wander.learn.steps.Step;
import org.wander.learn.steps.Trial;
import org.wander.model.Comparison;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.Simulator;

class AngluinSchapireLearnerTest {
    private int queries;
    private MealyMachine conjecture;

    @Property(tries = 40)
    void givesTheSameMachineAsLearnLib(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 80) int states,
            @ForAll @IntRange(min = 2, max = 5) int letters) {
        RandomDfa dfa = new RandomDfa(states, letters, seed);

        Model ours = dfa.learnWithWander().learner.model();
        MealyMachine theirs = dfa.toMachine(dfa.learnWithLearnLib()).minimal();

        assertThat(Comparison.agree(ours, theirs)).isTrue();
        assertThat(ours.size()).isEqualTo(theirs.size());
    }

    @Example
    void asksFewerQueriesThanLearnLib() {
        for (int letters : new int[] {2, 10}) {
            long saved = 0;
            for (int seed = 1; seed <= 20; seed++) {
                RandomDfa dfa = new RandomDfa(60, letters, seed);
                dfa.learnWithLearnLib();
                saved += dfa.peerQueries() - dfa.learnWithWander().count("queries");
            }
            assertThat(saved).isPositive();
        }
    }

    @Property(tries = 100)
    void needsFewerCounterexamplesThanStates(@ForAll long seed, @ForAll @IntRange(min = 1, max = 40) int states) {
        MealyMachine machine = SmallWorlds.machine(states, 2, 1 + states % 2, Trial.random(seed));

        Trial trial =
                Trial.of("angluin-schapire", SmallWorlds.world(machine), seed).run();

        assertThat(trial.convergedExactly()).isTrue();
        assertThat(trial.count("counterexamples")).isLessThan(machine.minimal().size());
        assertThat(trial.count("resets")).isEqualTo(trial.count("queries") + 1);
    }

    @Property(tries = 60)
    void findsASuffixThatAddsAStateInLogarithmicallyManyQueries(@ForAll long seed) {
        UniformRandomProvider random = Trial.random(seed);
        MealyMachine machine = SmallWorlds.machine(30, 3, 1, random);
        ObservationTable table = new ObservationTable(3, 30, queriesOf(machine), new Readings(1));
        finish(table.close().thenAccept(closed -> conjecture = closed));

        int[] walk = random.ints(1000, 0, 3).toArray();
        for (int length = endOfLastError(machine, walk); length > 0; length = endOfLastError(machine, walk)) {
            int statesBefore = conjecture.size();
            queries = 0;
            finish(table.addSuffixOf(Arrays.copyOf(walk, length)));
            assertThat(queries).isLessThanOrEqualTo(Integer.SIZE - Integer.numberOfLeadingZeros(length));
            finish(table.close().thenAccept(closed -> conjecture = closed));
            assertThat(conjecture.size()).isGreaterThan(statesBefore);
        }
    }

    private int endOfLastError(MealyMachine machine, int[] walk) {
        int[] real = readings(machine, walk);
        int[] predicted = readings(conjecture, walk);
        int end = walk.length;
        while (end > 0 && real[end - 1] == predicted[end - 1]) {
            end--;
        }
        return end;
    }

    private Queries queriesOf(MealyMachine machine) {
        return new Queries() {
            private int[] answer;

            @Override
            public int[] begin(int[] word) {
                queries++;
                answer = readings(machine, word);
                return word;
            }

            @Override
            public int[] answer() {
                return answer;
            }
        };
    }

    private static int[] readings(MealyMachine machine, int[] word) {
        Simulator simulator = machine.simulator();
        int[] reading = new int[1];
        int[] readings = new int[word.length];
        for (int i = 0; i < word.length; i++) {
            simulator.step(word[i], reading);
            readings[i] = reading[0];
        }
        return readings;
    }

    private static void finish(Step<?> step) {
        Procedure procedure = new Procedure(() -> step);
        while (procedure.resume().length > 0) {
            // Each query was answered as it began.
        }
    }
}
