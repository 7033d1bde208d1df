package org.wander.learn.auto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.learn.steps.Trial.random;

import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.wander.learn.Briefing.Prior;
import org.wander.learn.Findings;
import org.wander.model.Model;
import org.wander.model.UpdateGraph;
import org.wander.world.RandomMealyWorld;
import org.wander.world.RandomPermutation;
import org.wander.world.SimulatedWorld;

/** Scores given models in place of the learners', so that the right verdict is known. */
class ScoringTest {
    private final Model blank = UpdateGraph.blank(3, 1);
    private final SimulatedWorld world = new RandomPermutation(50, 3, 4, random(1));
    private final Walk walk = new Walk(world, 1);
    private final Baseline baseline = new Baseline(walk.trace);
    private final Forecasts graph = new Forecasts(walk.trace);
    private final Forecasts machine = new Forecasts(walk.trace);

    @Test
    void theTruthShowsSkillAndAnotherWorldDoesNot() {
        Model other = new RandomPermutation(50, 3, 4, random(2)).truth();

        score(300, world::truth, () -> other);

        assertThat(graph.showSkill()).isTrue();
        assertThat(graph.streak()).isEqualTo(300);
        assertThat(machine.showSkill()).isFalse();
    }

    @Test
    void theMachineLeadsUntilTheGraphPredictsBetter() {
        Standings standings = standings(Optional.empty());

        score(100, () -> blank, () -> blank);
        assertThat(standings.graphLeads()).isFalse();
        assertThat(standings.favourRival()).isFalse();

        score(20, world::truth, () -> blank);
        assertThat(standings.favourRival()).isTrue();
    }

    @Test
    void aGraphThatHasProvedItselfKeepsTheLeadThroughALull() {
        Standings standings = standings(Optional.empty());
        Model other = new RandomPermutation(50, 3, 4, random(2)).truth();
        score(100, world::truth, () -> blank);
        standings.changeLeader();

        score(1000, () -> other, () -> blank);

        assertThat(graph.showSkill()).isFalse();
        assertThat(standings.favourRival()).isFalse();
    }

    @Test
    void aFavouredGraphLeadsOnlyWhileTheMachineShowsNoSkill() {
        Standings standings = standings(Optional.empty());
        score(100, () -> blank, () -> blank);

        standings.makeGraphFavourite();
        assertThat(standings.favourRival()).isTrue();
        standings.changeLeader();
        assertThat(standings.favourRival()).isFalse();

        score(20, () -> blank, world::truth);
        assertThat(standings.favourRival()).isTrue();
    }

    @Test
    void theLearnerOfAnEarlierModelKeepsTheLeadWhileItMendsIt() {
        Standings standings = standings(Optional.of(new Prior(blank, Findings.of(""))));

        score(20, () -> blank, world::truth);

        assertThat(standings.graphLeads()).isTrue();
        assertThat(standings.favourRival()).isFalse();
    }

    @Test
    void theLastTickHelpsInASmallMachineAndNotInAPermutation() {
        assertThat(shortMemoryHelps(new RandomMealyWorld(4, 3, 4, random(1)))).isTrue();
        assertThat(shortMemoryHelps(world)).isFalse();
    }

    private Standings standings(Optional<Prior> prior) {
        return new Standings(walk.trace, graph, machine, prior);
    }

    private void score(int ticks, Supplier<Model> graphs, Supplier<Model> machines) {
        IntSupplier moves = walk.atRandom();
        for (int i = 0; i < ticks; i++) {
            graph.follow(graphs);
            machine.follow(machines);
            int tick = moves.getAsInt();
            graph.judge(tick, baseline);
            machine.judge(tick, baseline);
            baseline.count(tick);
        }
    }

    private static boolean shortMemoryHelps(SimulatedWorld world) {
        Walk walk = new Walk(world, 1);
        Baseline baseline = new Baseline(walk.trace);
        ShortMemory memory = new ShortMemory(walk.trace);
        IntSupplier moves = walk.atRandom();
        for (int i = 0; i < 1000; i++) {
            int tick = moves.getAsInt();
            memory.count(tick, baseline);
            baseline.count(tick);
        }
        return memory.helps();
    }
}
