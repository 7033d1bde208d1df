package org.wander.learn.states;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.learn.Briefing.Prior;
import org.wander.learn.Findings;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.world.LittlePrince;

/** The learner with an earlier model, and in worlds that change. */
class ChangeTest {
    private static final int PLENTY = 400_000;

    private static Expedition withPrior(Model world, Model earlier, long seed) {
        return new Expedition(world, seed, Optional.of(new Prior(earlier, Findings.of(""))));
    }

    /** The learner is shown ticks from both sides of the change, up to a failed prediction. */
    private static Expedition surprised(MealyMachine before, MealyMachine after, long seed) {
        return withPrior(before, before, seed).wander(200).changeTo(after).wanderUntilUnlike(before);
    }

    @Test
    void findsItsPlaceInAnEarlierModelCheaply() {
        MealyMachine world = Machines.random(100, 2, 1);
        withPrior(world.withCurrent(57), world, 1).run(100).assertLearned();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void mendsOneRedirectedEdgeInAFewMovesAndThenTestsAgain(int seed) {
        MealyMachine before = Machines.random(60, 3, seed);
        Expedition expedition = surprised(before, Machines.redirected(before, 7, 1, 30), seed);
        assertThat(expedition.runFor(150).isExact()).isTrue();
        expedition.run(PLENTY).assertLearned();
        assertThat(expedition.learner.findings().evidence()).startsWith("The model predicted every reading through");
    }

    @Test
    void mendsOneChangedReading() {
        MealyMachine before = Machines.session();
        MealyMachine after = Machines.of(
                before.size(),
                before.actionCount(),
                before::next,
                (state, action) -> state == 1 && action == 4 ? 5 : before.output(state, action, 0));
        assertThat(surprised(before, after, 1).runFor(100).isExact()).isTrue();
    }

    @Test
    void mendsAnEdgeThroughNoise() {
        MealyMachine before = Machines.random(30, 3, 1);
        Prior prior = new Prior(before, new Findings("", 0.02, 0, Map.of()));
        Expedition expedition = new Expedition(before, 1, Optional.of(prior))
                .withNoise(0.02, 2)
                .wander(200)
                .changeTo(Machines.redirected(before, 7, 1, 20))
                .wanderUntilUnlike(before)
                .wander(40);
        assertThat(expedition.runFor(2000).isExact()).isTrue();
        expedition.run(PLENTY).assertLearned();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void mendsSeveralEdges(int seed) {
        MealyMachine before = Machines.random(30, 3, seed);
        MealyMachine after = Machines.redirected(Machines.redirected(before, 7, 1, 20), 12, 0, 3);
        surprised(before, after, seed).run(PLENTY).assertLearned();
    }

    @Test
    void addsAStateThatTheEarlierModelLacked() {
        MealyMachine world = Machines.wizard();
        surprised(Machines.redirected(world, 10, 8, 10), world, 1).run(PLENTY).assertLearned();
    }

    @Test
    void recoversFromAnEarlierModelOfAnotherWorld() {
        withPrior(Machines.random(10, 3, 1), Machines.random(10, 3, 2), 1)
                .run(PLENTY)
                .assertLearned();
    }

    @Test
    void ignoresAnEarlierUpdateGraph() {
        Model prince = new LittlePrince(Expedition.random(1)).truth();
        withPrior(prince, prince, 1).run(1000).assertLearned();
    }

    @ParameterizedTest
    @ValueSource(ints = {400, 1500})
    void dropsTheTicksBeforeAChangeThatComesWhileItIsLearning(int tick) {
        MealyMachine before = Machines.random(20, 3, 1);
        Expedition expedition = new Expedition(before, 1).run(tick).changeTo(Machines.random(20, 3, 2));
        assertThat(expedition.run(40_000).isExact()).isTrue();
    }
}
