package org.wander.learn.portfolio;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.wander.learn.Briefing;
import org.wander.learn.Findings;
import org.wander.learn.Stage;
import org.wander.learn.TraceLearner;
import org.wander.learn.steps.Trial;
import org.wander.model.Model;
import org.wander.model.UpdateGraph;
import org.wander.world.RandomPermutation;
import org.wander.world.SimulatedWorld;

/** Puts given models in place of the learners', so that the right verdict is known. */
class PortfolioTest {
    private final Model blank = UpdateGraph.blank(3, 1);
    private final SimulatedWorld world = new RandomPermutation(50, 3, 4, Trial.random(1));
    private final Model other = new RandomPermutation(50, 3, 4, Trial.random(2)).truth();
    private final Walk walk = new Walk(world, 1);

    private final class Believer implements TraceLearner {
        Supplier<Model> belief;
        Stage stage = Stage.LEARNING;
        long workPerTick;
        long work;
        int moves;

        Believer(Supplier<Model> belief) {
            this.belief = belief;
        }

        @Override
        public void catchUp() {
            work += workPerTick;
        }

        @Override
        public int nextAction() {
            moves++;
            return walk.random.nextInt(3);
        }

        @Override
        public Model model() {
            return belief.get();
        }

        @Override
        public Stage stage() {
            return stage;
        }

        @Override
        public Findings findings() {
            return Findings.of(toString());
        }

        @Override
        public boolean expectsFaults() {
            return false;
        }

        @Override
        public boolean isSound() {
            return true;
        }

        @Override
        public long work() {
            return work;
        }
    }

    private Portfolio of(TraceLearner... learners) {
        return new Portfolio(new Briefing(3, 1, Trial.random(3)), walk.trace, List.of(learners));
    }

    private Findings leaderAfter(int ticks, Portfolio portfolio) {
        for (int tick = 0; tick < ticks; tick++) {
            walk.take(portfolio.nextAction());
            portfolio.catchUp();
        }
        return portfolio.findings();
    }

    @Test
    void theFirstLeadsUntilAnyOtherPredictsBetter() {
        Believer first = new Believer(() -> blank);
        Believer third = new Believer(() -> blank);
        Portfolio portfolio = of(first, new Believer(() -> other), third);
        assertThat(leaderAfter(100, portfolio)).isEqualTo(first.findings());

        third.belief = world::truth;

        assertThat(leaderAfter(20, portfolio)).isEqualTo(third.findings());
        leaderAfter(280, portfolio);
        assertThat(third.moves).isGreaterThan(250);
    }

    @Test
    void oneThatHasProvedItselfKeepsTheLeadThroughALull() {
        Believer second = new Believer(world::truth);
        Portfolio portfolio = of(new Believer(() -> blank), second);
        leaderAfter(100, portfolio);

        second.belief = () -> other;

        assertThat(leaderAfter(600, portfolio)).isEqualTo(second.findings());
    }

    @Test
    void aFavouriteOnProbationThatPredictsNothingLosesTheLead() {
        Member first = new Member(new Believer(() -> blank), walk.trace);
        Member second = new Member(new Believer(() -> other), walk.trace);
        Standings standings = new Standings(walk.trace, List.of(first, second));
        walk.random.ints(1000, 0, 3).forEach(walk::take);
        standings.favourOnProbation(second);

        walk.random.ints(2000, 0, 3).forEach(walk::take);
        standings.update();
        assertThat(standings.leader()).isSameAs(second);

        walk.random.ints(1000, 0, 3).forEach(walk::take);
        standings.update();
        assertThat(standings.leader()).isSameAs(first);
    }

    @Test
    void oneThatGivesUpHandsOver() {
        Believer first = new Believer(world::truth);
        Believer second = new Believer(() -> blank);
        Portfolio portfolio = of(first, second);
        leaderAfter(50, portfolio);

        first.stage = Stage.STUCK;

        assertThat(leaderAfter(1, portfolio)).isEqualTo(second.findings());
        assertThat(portfolio.stage()).isEqualTo(Stage.LEARNING);
    }

    @Test
    void oneThatTrailsGetsLittleComputing() {
        Believer costly = new Believer(() -> blank);
        costly.workPerTick = 1_000_000;

        leaderAfter(1000, of(new Believer(world::truth), costly));

        assertThat(costly.work).isBetween(1L, 20_000_000L);
    }

    @Test
    void theOneThatBestAccountsForALogLeadsAtOnce() {
        walk.random.ints(3000, 0, 3).forEach(walk::take);
        Believer right = new Believer(world::truth);

        Portfolio portfolio = of(new Believer(() -> blank), right, new Believer(() -> other));

        portfolio.studyInFull();

        assertThat(portfolio.findings()).isEqualTo(right.findings());
    }
}
