package org.wander.learn.testing;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.model.ControlledGraph;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.ValuePaths;

/** The tests of a controller and values: those of a machine, and tests that take a few actions and read a class, about one for each edge. */
final class ControllerSuite implements Suite {
    private static final int LEAST_MOVES = 1500;
    private static final int SAMPLED_TESTS = 50;
    private static final int LONGEST_SHUFFLE = 6;

    private final ControlledGraph graph;
    private final MealyMachine controller;
    private final MachineSuite ofController;
    private final Atlas atlas;
    private final ValuePaths paths;
    private final IntList weightedActions;
    private final Demands demands;
    private final UniformRandomProvider random;

    ControllerSuite(ControlledGraph graph, Demands demands, UniformRandomProvider random) {
        this.graph = graph;
        this.demands = demands;
        this.random = random;
        controller = graph.controller(Integer.MAX_VALUE);
        ofController = new MachineSuite(
                controller, Folding.NONE, demands.forPiece(demands.advice().forController()), random);
        atlas = new Atlas(controller, demands.advice().costs());
        paths = new ValuePaths(graph);
        weightedActions = demands.advice().costs().weighted(atlas.actions());
    }

    private Model controllerOf(Model here) {
        return controller.withCurrent(((ControlledGraph) here).current());
    }

    @Override
    public List<Level> ladder() {
        double moves = demands.thoroughness().effort
                * Math.max(
                        LEAST_MOVES, meanTestLength() * (double) graph.minimal().edgeCount());
        List<Level> levels = new ArrayList<>(List.of(new Budget(moves, this::furtherTest)));
        ofController
                .ladder()
                .forEach(level ->
                        levels.add(new LevelOfPiece(level, this::controllerOf, atlas.actions(), here -> IntList.of())));
        return levels;
    }

    private double meanTestLength() {
        return IntStream.range(0, SAMPLED_TESTS)
                .map(_ -> furtherTest(graph).size())
                .average()
                .orElseThrow();
    }

    @Override
    public long leastMoves() {
        return 0;
    }

    @Override
    public IntList furtherTest(Model here) {
        int[] states = atlas.reachable(((ControlledGraph) here).current(), random);
        int start = states[random.nextInt(states.length)];
        IntList shuffle = Walks.uniform(weightedActions, 1 + random.nextInt(LONGEST_SHUFFLE), random);
        int end = atlas.after(start, shuffle);
        IntList test = atlas.pathTo(start);
        test.addAll(shuffle);
        if (graph.classCount(end) > 0) {
            test.addAll(paths.reading(end, random.nextInt(graph.classCount(end))));
        }
        return test;
    }

    @Override
    public void passed(int action) {
        ofController.passed(action);
    }

    @Override
    public void moveTo(Model here) {
        ofController.moveTo(controllerOf(here));
    }

    @Override
    public List<String> ruledOut() {
        return ofController.ruledOut().stream()
                .map(clause -> "in the controller, " + clause)
                .toList();
    }

    @Override
    public List<String> leftOpen() {
        return Stream.concat(Stream.of("a source that is wrong only for rare values"), ofController.leftOpen().stream())
                .toList();
    }
}
