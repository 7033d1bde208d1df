package org.wander.learn.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.wander.learn.Advice;
import org.wander.learn.Trace;
import org.wander.learn.steps.Trial;
import org.wander.model.Costs;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.world.RandomMealyWorld;

class TwinStatesTest {
    private static final int ACTIONS = 6;
    private static final int[] SEPARATOR = {3, 5, 2, 4, 1, 5};
    private static final int HUB = 0;
    private static final int LOBBY = 1;
    private static final int HIDDEN_LOBBY = 2;
    private static final int FIRST_CHAIN = 3;
    private static final int SECOND_CHAIN = FIRST_CHAIN + SEPARATOR.length;

    /** Two chains differ only in their last reading. The lobby leads to the first, and its look-alike to the second. */
    private static MealyMachine chains(int lobbyAfterAction4) {
        int[] targets = new int[(SECOND_CHAIN + SEPARATOR.length) * ACTIONS];
        int[] outputs = new int[targets.length];
        System.arraycopy(new int[] {HUB, LOBBY, FIRST_CHAIN, SECOND_CHAIN, lobbyAfterAction4}, 0, targets, 0, 5);
        targets[LOBBY * ACTIONS + 1] = FIRST_CHAIN;
        targets[HIDDEN_LOBBY * ACTIONS + 1] = SECOND_CHAIN;
        for (int chain : new int[] {FIRST_CHAIN, SECOND_CHAIN}) {
            for (int step = 0; step < SEPARATOR.length; step++) {
                int edge = (chain + step) * ACTIONS + SEPARATOR[step];
                boolean isLast = step == SEPARATOR.length - 1;
                targets[edge] = isLast ? HUB : chain + step + 1;
                outputs[edge] = isLast ? chain : 1;
            }
        }
        return new MealyMachine(ACTIONS, 1, targets, outputs, HUB);
    }

    @Property(tries = 10, seed = "1", shrinking = ShrinkingMode.OFF)
    void aStateThatLeadsToTheWrongTwinIsSoonFound(@ForAll long seed) {
        Trace trace = new Trace(ACTIONS, 1);
        Demands demands = new Demands(Thoroughness.NORMAL, 0, 5000, false, Advice.NONE);
        Tester tester = new Tester(chains(LOBBY).minimal(), Folding.NONE, demands, trace, Trial.random(seed));
        Model world = chains(HIDDEN_LOBBY);

        do {
            int action = tester.nextAction();
            trace.add(action, world.lastReading(action));
            world = world.after(action);
        } while (tester.observe(trace.length() - 1) && !tester.hasPassed());

        // The one sequence that shows it has eight actions, so chance would take over a million moves.
        assertThat(tester.hasMissed()).isTrue();
        assertThat(trace.length()).isLessThan(2000);
    }

    @Test
    void eachSeparatorReadsDifferentlyFromSomeStateAtItsLastActionOnly() {
        MealyMachine machine = chains(HIDDEN_LOBBY).minimal();
        Atlas atlas = new Atlas(machine, Costs.EVEN);
        TwinStates twins = new TwinStates(atlas);

        for (int state = 0; state < machine.size(); state++) {
            assertThat(twins.from(state)).isNotEmpty();
            for (TwinStates.Separator separator : twins.from(state)) {
                int[] word = separator.edges().intStream().map(atlas::action).toArray();
                Model own = machine.withCurrent(state);
                assertThat(IntStream.range(0, machine.size())
                                .map(other -> agreement(own, machine.withCurrent(other), word)))
                        .contains(word.length - 1);
            }
        }
    }

    private static int agreement(Model first, Model second, int[] word) {
        return (int) IntStream.rangeClosed(1, word.length)
                .mapToObj(length -> Arrays.copyOf(word, length))
                .takeWhile(start -> Arrays.equals(first.lastReading(start), second.lastReading(start)))
                .count();
    }

    @Property(tries = 20, seed = "1", shrinking = ShrinkingMode.OFF)
    void withoutTwinsTheValuesOfAllActionsAreThoseOfEach(@ForAll long seed) {
        UniformRandomProvider random = Trial.random(seed);
        MealyMachine machine = (MealyMachine) new RandomMealyWorld(60, 3, 3, random).truth();
        Atlas atlas = new Atlas(machine, Costs.EVEN);
        Coverage coverage = new Coverage(atlas, 500);

        for (int move = 0, state = machine.current(); move < 500; move++) {
            double[] values = coverage.values(coverage.recent(), state);
            int edge = atlas.edge(state, random.nextInt(3));
            assertThat(values[atlas.action(edge)]).isCloseTo(coverage.value(coverage.recent(), edge), within(1e-9));
            coverage.add(edge);
            state = atlas.target(edge);
        }
    }
}
