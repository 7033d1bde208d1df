package org.wander.bench;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.Wander;
import org.wander.learn.steps.Trial;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.sim.Simulation;
import org.wander.text.Table;
import org.wander.text.Words;
import org.wander.world.ModelWorld;
import org.wander.world.RandomMealyWorld;

/** The default learner on {@link Puzzles}, through the library. */
record PuzzleFigures(long firstSeed) {
    private static final int SEEDS = 5;
    private static final int MAX_TICKS = 1_000_000;
    private static final int MAX_SECONDS = 30;
    private static final int MAX_VALUES = 500;

    record Puzzle(String name, Function<UniformRandomProvider, Model> maker) {
        Trials run(long firstSeed, int seeds) {
            return Trials.of(name, this::simulation, MAX_SECONDS, firstSeed, seeds);
        }

        private Simulation simulation(long seed) {
            return new Simulation(List.of(robot(seed).robot("robot")));
        }

        Wander robot(long seed) {
            Model model = maker.apply(Trial.random(seed));
            ModelWorld world = new ModelWorld(new LabelledModel(
                    model, numbers(model.actionCount()), numbers(model.sensorCount()), numbers(MAX_VALUES)));
            return Wander.in(world).seed(seed).maxTicks(MAX_TICKS);
        }
    }

    static final List<Puzzle> PUZZLES = List.of(
            new Puzzle("Top Spin, 20 tokens of 4 colours", random -> Puzzles.topSpin(20, 4, random)),
            new Puzzle("Crossed rings of 20 and 20, 4 colours", random -> Puzzles.crossedRings(20, 20, 4, random)),
            new Puzzle("Crossed rings of 12 and 30, 3 colours", random -> Puzzles.crossedRings(12, 30, 3, random)),
            new Puzzle("15 cells of 3 colours, any two to swap", random -> Puzzles.swaps(15, 3, random)),
            new Puzzle("Tape of 30 cells, 3 symbols, a head", random -> Puzzles.tape(30, 3, 1, random)),
            new Puzzle("Tape of 40 cells, 4 symbols, 2 heads", random -> Puzzles.tape(40, 4, 2, random)),
            new Puzzle("Towers of Hanoi, 3 discs", random -> Puzzles.hanoi(3, random)),
            new Puzzle("Queue of 5 bits", random -> Puzzles.queue(5, random)),
            new Puzzle("Random machine, 20 states", random -> machine(20, 100, 2, random)),
            new Puzzle(
                    "Random machine, 100 states, 4 sensors",
                    random -> Puzzles.withSensors(machine(100, 5, 16, random), 4)),
            new Puzzle("Random machine, 200 states, 500 readings", random -> machine(200, 4, MAX_VALUES, random)));

    String figures() {
        record Row(String name, int actions, Trials trials) {}
        List<Row> rows = PUZZLES.stream()
                .map(puzzle -> new Row(
                        puzzle.name(),
                        puzzle.maker().apply(Trial.random(firstSeed)).actionCount(),
                        puzzle.run(firstSeed, SEEDS)))
                .toList();
        return Docs.filed(
                "puzzles",
                Table.of(rows)
                        .text("World", Row::name)
                        .number("Actions", row -> Words.number(row.actions()))
                        .number("Exact", row -> Docs.exactRuns(row.trials()))
                        .number("Converged but wrong", row -> "" + row.trials().wronglyConverged())
                        .number("Seconds", row -> Docs.seconds(row.trials().seconds()))
                        .number("Until exact", row -> Docs.moves(row.trials().untilExact()))
                        .number("Until it stops", row -> Docs.moves(row.trials().untilStopped()))
                        .build(),
                rows.stream().map(Row::trials).toList());
    }

    private static MealyMachine machine(int states, int actions, int values, UniformRandomProvider random) {
        return (MealyMachine) new RandomMealyWorld(states, actions, values, random).truth();
    }

    private static List<String> numbers(int count) {
        return IntStream.range(0, count).mapToObj(String::valueOf).toList();
    }
}
