package org.wander.learn.mind;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.wander.bench.Devices;
import org.wander.learn.Advice;
import org.wander.learn.Stage;
import org.wander.learn.steps.Trial;
import org.wander.learn.testing.Thoroughness;
import org.wander.model.Comparison;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.scenario.MainLearners;
import org.wander.world.RandomMealyWorld;

class LearningLoopTest {
    private static final int LAST_BREAK = 3000;

    /** The world is started again, in any state, at any tick: while the robot explores, counts or tests. */
    @Property(tries = 12, seed = "1", shrinking = ShrinkingMode.OFF)
    void breaksAtAnyTickLeaveItAbleToFinish(@ForAll long seed) {
        Random random = new Random(seed);
        MealyMachine machine = (MealyMachine)
                (random.nextBoolean()
                        ? Devices.login(10, "locked").model().model()
                        : new RandomMealyWorld(6, 3, 3, Trial.random(seed)).truth());
        Mind mind = new Mind(
                machine.actionCount(),
                1,
                briefing -> new LearningLoop(briefing, Thoroughness.NORMAL, MainLearners.named("auto")),
                episode -> Trial.random(seed + episode),
                new Background(Optional.empty(), new Ticks(1)),
                Advice.NONE);
        Model world = machine;

        for (int tick = 0; tick < LAST_BREAK || (tick < 100_000 && mind.stage() == Stage.LEARNING); tick++) {
            int action = mind.nextAction();
            if (tick < LAST_BREAK && random.nextInt(20 + tick) == 0) {
                world = machine.withCurrent(random.nextInt(machine.size()));
                mind.loseTrack();
            } else {
                mind.observe(action, world.lastReading(action));
                world = world.after(action);
            }
        }

        assertThat(mind.stage()).isEqualTo(Stage.CONVERGED);
        assertThat(Comparison.agree(mind.model(), world)).isTrue();
    }
}
