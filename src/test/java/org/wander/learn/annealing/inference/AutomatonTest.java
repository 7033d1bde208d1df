package org.wander.learn.annealing.inference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.wander.learn.Trace;
import org.wander.learn.Work;
import org.wander.learn.steps.Trial;

/** Random edits to the automata of random traces, checked against an automaton that is built afresh. */
class AutomatonTest {
    private static Automaton edited(UniformRandomProvider random) {
        Trace trace = new Trace(3, 1);
        Automaton automaton = new Automaton(trace, new Work());
        automaton.append(Automaton.BREAK);
        for (int tick = 0; tick < 200; tick++) {
            automaton.append(
                    random.nextInt(50) == 0
                            ? Automaton.BREAK
                            : trace.symbolOf(random.nextInt(3), new int[] {random.nextInt(3)}));
        }
        edit(automaton, random);
        automaton.commit();
        automaton.fit();
        return automaton;
    }

    private static void edit(Automaton automaton, UniformRandomProvider random) {
        for (int i = 0; i < 15; i++) {
            List<State> states = automaton.liveStates();
            State target = random.nextBoolean() ? automaton.newState() : states.get(random.nextInt(states.size()));
            automaton.redirect(automaton.course.taken(random.nextInt(automaton.course.length())), target);
        }
    }

    private static List<Transition> steps(Automaton automaton) {
        return IntStream.range(0, automaton.course.length())
                .mapToObj(automaton.course::taken)
                .toList();
    }

    @Test
    void eachStepBeginsWhereTheLastEndedAndIsCounted() {
        for (int seed = 0; seed < 50; seed++) {
            Automaton automaton = edited(Trial.random(seed));
            List<Transition> steps = steps(automaton);

            for (int step = 1; step < steps.size(); step++) {
                assertThat(steps.get(step).isEntry() || steps.get(step).source == steps.get(step - 1).target)
                        .isTrue();
            }
            assertThat(automaton.transitions())
                    .allMatch(transition -> transition.uses == Collections.frequency(steps, transition));
            assertThat(automaton.length.misses())
                    .isEqualTo(steps.stream()
                            .filter(step -> !step.isEntry() && step.source.usual(step.action) != step)
                            .count());
        }
    }

    @Test
    void theLengthDependsOnTheAutomatonAndNotOnHowItWasMade() {
        for (int seed = 0; seed < 50; seed++) {
            Automaton automaton = edited(Trial.random(seed));
            Automaton afresh = automaton.copy();

            for (int i = 0; i < 20; i++) {
                automaton.fit();
                afresh.fit();
            }

            assertThat(afresh.length.bits()).isCloseTo(automaton.length.bits(), within(0.01));
        }
    }

    @Test
    void rollingBackUndoesEveryEdit() {
        for (int seed = 0; seed < 50; seed++) {
            UniformRandomProvider random = Trial.random(seed);
            Automaton automaton = edited(random);
            List<Transition> before = steps(automaton);
            Automaton.Mark mark = automaton.mark();

            edit(automaton, random);
            automaton.rollBack(mark);

            assertThat(steps(automaton)).isEqualTo(before);
            assertThat(automaton.bitsSavedSince(mark)).isCloseTo(0, within(0.001));
        }
    }
}
