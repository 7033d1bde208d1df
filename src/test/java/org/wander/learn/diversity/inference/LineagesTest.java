package org.wander.learn.diversity.inference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.learn.steps.Trial.random;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.wander.learn.Trace;
import org.wander.learn.Work;
import org.wander.learn.diversity.RandomGraphs;
import org.wander.model.Model;
import org.wander.model.Simulator;
import org.wander.model.UpdateGraph;

class LineagesTest {
    private static final int ROWS = 60;

    /** Edges are linked one by one, with trials of other sources between, and checked against the world's own past. */
    @Property(tries = 50, seed = "1")
    void trueEdgesRevealOnlyTrueValues(@ForAll long seed) {
        UniformRandomProvider random = random(seed);
        UpdateGraph drawn = RandomGraphs.of(8, random);
        int[][] sources = new int[drawn.actionCount()][drawn.size()];
        DraftGraph graph = new DraftGraph(drawn.actionCount(), 1);
        while (graph.size() < drawn.size()) {
            graph.addClass();
        }
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            sources[graph.actionOf(edge)][graph.classOf(edge)] =
                    drawn.source(graph.classOf(edge), graph.actionOf(edge));
        }
        Simulator world = new UpdateGraph(
                        sources, new int[1], random.ints(drawn.size(), 0, 3).toArray())
                .simulator();
        Trace trace = new Trace(drawn.actionCount(), 1);
        UpdateGraph[] past = new UpdateGraph[ROWS];
        for (int row = 0; row < ROWS; row++) {
            int action = random.nextInt(drawn.actionCount());
            int[] reading = new int[1];
            world.step(action, reading);
            trace.add(action, reading);
            past[row] = (UpdateGraph) world.model();
        }
        Experience experience = new Experience(trace, 0).from(0);
        Lineages linked = new Lineages(experience, graph, NoiseAssumption.NONE, new Work());

        for (int edge : ArraySampler.shuffle(
                random, IntStream.range(0, graph.edgeCount()).toArray())) {
            int source = sources[graph.actionOf(edge)][graph.classOf(edge)];
            linked.trial(edge, random.nextInt(graph.size()), new Likelihood(experience, NoiseAssumption.NONE));
            assertThat(linked.trial(edge, source, new Likelihood(experience, NoiseAssumption.NONE))
                            .likelihood())
                    .isPositive();
            graph.set(edge, source);
            linked.link(edge);
        }

        Lineages retraced = new Lineages(experience, graph, NoiseAssumption.NONE, new Work());
        for (int cell = 0; cell < ROWS * graph.size(); cell++) {
            int row = cell / graph.size();
            int testClass = cell % graph.size();
            assertThat(Votes.value(linked.vote(row, testClass)))
                    .isEqualTo(Votes.value(retraced.vote(row, testClass)))
                    .isIn(Model.UNKNOWN, past[row].value(testClass));
        }
    }
}
