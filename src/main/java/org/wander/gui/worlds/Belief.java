package org.wander.gui.worlds;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.wander.gui.draw.Pen;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.ShortestTests;
import org.wander.model.Test;
import org.wander.model.UpdateGraph;
import org.wander.report.chart.Palette;

/** What a robot believes of one piece of its world: whether its model foretells the reading that would show that piece. */
enum Belief {
    RIGHT,
    WRONG,
    UNKNOWN;

    static final String KEY = " Grey: yet to find. Crossed: wrong.";

    private static final double VEIL = 0.8;
    private static final int MOST_STATES = 4000;

    private static Belief of(int predicted, int real) {
        return predicted == Model.UNKNOWN ? UNKNOWN : predicted == real ? RIGHT : WRONG;
    }

    private static Belief of(int[] predicted, int[] real) {
        Set<Belief> all = IntStream.range(0, real.length)
                .mapToObj(sensor -> of(predicted[sensor], real[sensor]))
                .collect(Collectors.toSet());
        return all.contains(WRONG) ? WRONG : all.contains(UNKNOWN) ? UNKNOWN : RIGHT;
    }

    /** For each class of the truth, by its shortest test. */
    static List<Belief> ofClasses(Model model, UpdateGraph truth) {
        ShortestTests tests = new ShortestTests(truth);
        return IntStream.range(0, truth.size())
                .mapToObj(c ->
                        tests.hasTest(c) ? of(predicted(model, tests, c, truth.value(c)), truth.value(c)) : UNKNOWN)
                .toList();
    }

    private static int predicted(Model model, ShortestTests tests, int testClass, int value) {
        if (model instanceof UpdateGraph graph) {
            return graph.value(new Test(tests.actions(testClass), tests.sensor(testClass)).classIn(graph));
        }
        // A machine holds nothing of what the sensors read now, which the robot can see.
        return tests.length(testClass) == 0
                ? value
                : model.lastReading(tests.actions(testClass))[tests.sensor(testClass)];
    }

    /** For the nearer places, by the reading at the end of the shortest way to a state that shows each. */
    static <P> Map<P, Belief> ofPlaces(Model model, MealyMachine truth, IntFunction<P> shownIn) {
        record Reached(int state, Model model) {}
        Map<P, Belief> beliefs = new HashMap<>();
        IntSet seen = new IntOpenHashSet(List.of(truth.current()));
        Queue<Reached> frontier = new ArrayDeque<>(List.of(new Reached(truth.current(), model)));
        while (!frontier.isEmpty() && seen.size() < MOST_STATES) {
            Reached from = frontier.remove();
            for (int action = 0; action < truth.actionCount(); action++) {
                int to = truth.next(from.state(), action);
                beliefs.putIfAbsent(
                        shownIn.apply(to),
                        of(
                                from.model().lastReading(action),
                                truth.reading(from.state(), action).toIntArray()));
                if (seen.add(to)) {
                    frontier.add(new Reached(to, from.model().after(action)));
                }
            }
        }
        return beliefs;
    }

    /** Over the piece's picture. */
    void draw(Pen pen, Shape piece) {
        Rectangle2D room = piece.getBounds2D();
        if (this == UNKNOWN) {
            pen.fill(piece, Palette.faded(new Color(0xB9BEC6), VEIL));
        } else if (this == WRONG) {
            pen.cross(room.getCenterX(), room.getCenterY(), Math.min(room.getWidth(), room.getHeight()) / 4);
        }
    }
}
