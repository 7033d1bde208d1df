package org.wander.learn.mind;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;
import org.wander.learn.Advice;
import org.wander.learn.Briefing;
import org.wander.learn.Findings;
import org.wander.learn.Resilient;
import org.wander.learn.Stage;
import org.wander.model.MealyMachine;
import org.wander.model.Model;

class MindTest {
    private static final Model ALWAYS_ZERO = new MealyMachine(3, 1, new int[3], new int[3], 0);

    private final List<Believer> learners = new ArrayList<>();

    /** Converges on {@link #ALWAYS_ZERO} once it has chosen one action. */
    private static final class Believer implements Resilient {
        final Briefing briefing;
        final double noise;
        final List<Integer> seen = new ArrayList<>();
        boolean hasChosen;

        Believer(Briefing briefing, double noise) {
            this.briefing = briefing;
            this.noise = noise;
        }

        @Override
        public int nextAction() {
            hasChosen = true;
            return 0;
        }

        @Override
        public void observe(int action, int[] reading) {
            seen.add(reading[0]);
        }

        @Override
        public void loseTrack() {}

        @Override
        public Model model() {
            return ALWAYS_ZERO;
        }

        @Override
        public Stage stage() {
            return hasChosen ? Stage.CONVERGED : Stage.LEARNING;
        }

        @Override
        public Findings findings() {
            return new Findings("", noise, 0, Map.of());
        }
    }

    private Mind mind(double noise) {
        return new Mind(
                3,
                1,
                briefing -> {
                    learners.add(new Believer(briefing, noise));
                    return learners.getLast();
                },
                episode -> RandomSource.SPLIT_MIX_64.create(episode),
                new Background(Optional.empty(), new Ticks(1)),
                Advice.NONE);
    }

    private static void tick(Mind mind, int value) {
        mind.observe(mind.nextAction(), new int[] {value});
    }

    @Test
    void oneMissWithoutNoiseStartsANewLearnerWithTheModelAndWhatLedUpToIt() {
        Mind mind = mind(0);
        for (int i = 0; i < 1000; i++) {
            tick(mind, 0);
        }
        assertThat(mind.stage()).isEqualTo(Stage.CONVERGED);

        tick(mind, 1);

        assertThat(mind.stage()).isEqualTo(Stage.LEARNING);
        assertThat(mind.wasSurprised()).isTrue();
        assertThat(learners.get(1).briefing.prior()).isPresent();
        assertThat(learners.get(1).seen).hasSize(256).startsWith(0).endsWith(0, 1);
    }

    @Test
    void knownNoiseIsNoSurpriseButMuchMoreOfItIs() {
        Mind mind = mind(0.05);
        Random random = new Random(1);
        for (int i = 0; i < 1_000_000; i++) {
            tick(mind, random.nextDouble() < 0.06 ? 1 : 0);
        }
        assertThat(mind.episode()).isZero();

        for (int i = 0; i < 200; i++) {
            tick(mind, random.nextDouble() < 0.4 ? 1 : 0);
        }
        assertThat(mind.episode()).isPositive();
    }

    @Test
    void aRestoredPatrolWalksOnAsTheOriginalDoes() {
        Mind original = mind(0);
        for (int i = 0; i < 1500; i++) {
            tick(original, 0);
        }
        Mind restored = mind(0);
        restored.restore(original.snapshot());

        for (int i = 0; i < 3000; i++) {
            assertThat(restored.nextAction()).isEqualTo(original.nextAction());
        }
    }
}
