package org.wander.learn.diversity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.learn.diversity.Robot.random;

import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.wander.learn.Briefing.Prior;
import org.wander.learn.Findings;
import org.wander.model.MealyMachine;
import org.wander.model.Simulator;
import org.wander.model.UpdateGraph;
import org.wander.world.RandomPermutation;

class RecollectionTest {
    private static final int SIZE = 20;

    private Simulator world;
    private Robot first;

    @BeforeEach
    void learnTheWorld() {
        world = new RandomPermutation(SIZE, 3, 4, random(1)).truth().simulator();
        first = Robot.in(world, 1, Optional.empty()).run(10_000);
        random(2).ints(50, 0, 3).forEach(action -> world.step(action, new int[1]));
    }

    @Test
    void findsItsPlaceAgainCheaply() {
        Robot restarted = Robot.in(world, 2, first.belief()).run(first.trace.length() / 5);

        assertThat(restarted.convergedOn(world.model())).isTrue();
    }

    @Test
    void relearnsASmallChangeInUnderHalfTheMoves() {
        Simulator changed =
                RandomGraphs.swapped((UpdateGraph) world.model(), 1, 5, 9).simulator();
        Robot surprised = Robot.in(changed, 2, first.belief());
        random(3).ints(100, 0, 3).forEach(surprised::act);

        surprised.run(100 + first.trace.length() / 5);

        assertThat(surprised.knows(changed.model())).isTrue();
        assertThat(surprised.run(10_000).convergedOn(changed.model())).isTrue();
    }

    @Test
    void ignoresAPriorOfTheOtherRepresentation() {
        MealyMachine machine = new MealyMachine(3, 1, new int[3], new int[3], 0);

        Robot robot = Robot.in(world, 2, Optional.of(new Prior(machine, Findings.of(""))));

        assertThat(robot.run(10_000).convergedOn(world.model())).isTrue();
    }
}
