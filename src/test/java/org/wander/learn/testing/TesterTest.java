package org.wander.learn.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.wander.bench.Devices;
import org.wander.learn.Advice;
import org.wander.learn.Trace;
import org.wander.learn.steps.Trial;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.world.RandomMealyWorld;

/** Checks the tester's claims against the moves that it made, counted naively. */
class TesterTest {
    private static MealyMachine machine(long seed) {
        Random random = new Random(seed);
        RandomMealyWorld world =
                new RandomMealyWorld(2 + random.nextInt(8), 2 + random.nextInt(3), 3, Trial.random(seed));
        return ((MealyMachine) world.truth()).minimal();
    }

    /** {@code meddler} gets the tick and the tester's action, and gives the action taken. */
    private static Tester pass(
            MealyMachine machine, Model start, Trace trace, boolean expectsFaults, IntBinaryOperator meddler) {
        Demands demands = new Demands(Thoroughness.NORMAL, 0, 0, expectsFaults, Advice.NONE);
        Tester tester = new Tester(machine, Folding.NONE, demands, trace, Trial.random(1));
        Model world = start;
        while (!tester.hasPassed()) {
            int action = meddler.applyAsInt(trace.length(), tester.nextAction());
            trace.add(action, world.lastReading(action));
            world = world.after(action);
            assertThat(tester.observe(trace.length() - 1) || expectsFaults).isTrue();
        }
        return tester;
    }

    @Property(tries = 25, seed = "1", shrinking = ShrinkingMode.OFF)
    void itsClaimsHoldEvenIfOthersTookSomeOfTheMoves(@ForAll long seed) {
        MealyMachine machine = machine(seed);
        Trace trace = new Trace(machine.actionCount(), 1);
        String claims = pass(
                        machine, machine, trace, false, (tick, action) -> tick < 3000 && tick % 50 == 0 ? 0 : action)
                .assurance();

        Matcher further = Pattern.compile("within (\\d+) further").matcher(claims);
        assertThat(further.find()).isTrue();
        int length = 1 + Integer.parseInt(further.group(1));
        Set<List<Integer>> words = new HashSet<>();
        int[] longestSpell = new int[machine.size() * machine.actionCount()];
        for (int tick = 0, state = machine.current(), last = -1, spell = 0; tick < trace.length(); tick++) {
            if (tick + length <= trace.length()) {
                words.add(IntStream.concat(
                                IntStream.of(state),
                                IntStream.range(tick, tick + length).map(trace::action))
                        .boxed()
                        .toList());
            }
            int edge = state * machine.actionCount() + trace.action(tick);
            spell = edge == last ? spell + 1 : 1;
            longestSpell[edge] = Math.max(longestSpell[edge], spell);
            last = edge;
            state = machine.next(state, trace.action(tick));
        }
        assertThat(words).hasSize(machine.size() * (int) Math.pow(machine.actionCount(), length));
        for (int edge = 0; edge < longestSpell.length; edge++) {
            int state = edge / machine.actionCount();
            if (machine.next(state, edge % machine.actionCount()) == state) {
                assertThat(longestSpell[edge]).isGreaterThan(64);
            }
        }
        assertThat(trace.length()).isGreaterThanOrEqualTo(1000);
    }

    @Test
    void aWorldThatRepeatsItselfHasNoFaults() {
        MealyMachine lamp = (MealyMachine) Devices.lamp(1).model().model();
        Model withAlarm = Devices.alarm(50).model().model();

        Tester tester = pass(lamp, withAlarm, new Trace(2, 1), true, (tick, action) -> action);

        assertThat(tester.hasRuledOutFaults()).isTrue();
    }
}
