package org.wander.learn.permutation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.learn.steps.Trial.random;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.wander.learn.Briefing;
import org.wander.learn.Learner;
import org.wander.learn.graph.Effort;
import org.wander.learn.steps.SmallWorlds;
import org.wander.learn.steps.Trial;
import org.wander.model.UpdateGraph;
import org.wander.world.LittlePrince;
import org.wander.world.Register;

class PermutationLearnerTest {
    @Test
    void doublesItsBoundUntilTheGraphFits() {
        Trial trial = Trial.of("permutation", new Register(5, random(1)), 1, "diversity-bound", "1")
                .run();

        assertThat(trial.convergedExactly()).isTrue();
        assertThat(trial.count("diversity-bound")).isEqualTo(16);
        assertThat(trial.count("restarts")).isEqualTo(4);
    }

    @Test
    void doublesItsBoundAfterAConvergedModelFails() {
        Trial first = Trial.of("permutation", new Register(4, random(1)), 1).run();
        Briefing.Prior prior = new Briefing.Prior(first.learner.model(), first.learner.findings());

        Learner second = Trial.create("permutation", first.world, new Briefing(3, 1, random(2), Optional.of(prior)));

        assertThat(second.findings().counts())
                .containsEntry("diversity-bound", 2 * first.count("diversity-bound"))
                .containsEntry("experiments", first.count("experiments"));
    }

    @Test
    void triesHarderWhenTestsSeldomDiffer() {
        int[] turn = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 0};
        int[] oneMark = new int[turn.length];
        oneMark[7] = 1;
        UpdateGraph ring = new UpdateGraph(new int[][] {turn}, new int[] {0}, oneMark);

        Trial trial = Trial.of("permutation", SmallWorlds.world(ring), 1).run();

        assertThat(trial.convergedExactly()).isTrue();
    }

    @Test
    void takesTheWalksOfTheorem10OnRequest() {
        Effort effort = new Effort(3, 4, 1, 0.05);
        Trial trial = Trial.of("permutation", new LittlePrince(random(1)), 1, "walks", "theorem")
                .run();

        // 2 * 3 * 4^4 * ln 4, and 2 * 4 * ln(3 * 4^2 / 0.05).
        assertThat(effort.provenWalk()).isEqualTo(2130);
        assertThat(effort.provenTrials()).isEqualTo(55);
        assertThat(trial.convergedExactly()).isTrue();
        assertThat((double) trial.moves / trial.count("experiments")).isBetween(1000.0, 1130.0);
    }
}
