package org.wander.gui;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.wander.gui.draw.Curves;
import org.wander.gui.draw.Drawing;
import org.wander.gui.draw.Headline;
import org.wander.gui.draw.ModelArtist;
import org.wander.gui.draw.Notice;
import org.wander.gui.draw.Swatch;
import org.wander.gui.draw.Tick;
import org.wander.gui.draw.TickTable;
import org.wander.gui.worlds.WorldArtist;
import org.wander.model.LabelledModel;
import org.wander.model.Model;
import org.wander.report.RobotCurve;
import org.wander.report.RobotLines;
import org.wander.report.chart.Curve;
import org.wander.run.Cadence;
import org.wander.sim.CurvePoint;
import org.wander.sim.Robot;
import org.wander.sim.RobotListener;
import org.wander.sim.Simulation;
import org.wander.text.Words;

/** Sends pictures of a simulation to a screen between ticks. It alters nothing, but for the moves that the user chooses. */
final class Spectator implements RobotListener {
    private static final double FRAME_SECONDS = 0.05;
    private static final double CHART_SECONDS = 0.2;
    private static final int LONGEST_NAME = 30;

    private final Simulation simulation;
    private final Screen screen;
    private final WorldArtist worlds = new WorldArtist();
    private final ModelArtist models = new ModelArtist();
    private final Map<String, Curve> curves = new HashMap<>();
    private final Map<Robot, Deque<Tick>> histories = new HashMap<>();
    private final Cadence frames = Cadence.every(FRAME_SECONDS);
    private final Cadence charts = Cadence.every(CHART_SECONDS);

    private Robot robot;
    private Deque<Tick> latestTicks = new ArrayDeque<>();
    private String news;
    private boolean isPaused;
    private boolean frameIsStale = true;
    private boolean chartIsStale = true;

    Spectator(Simulation simulation, Screen screen, String news) {
        this.simulation = simulation;
        this.screen = screen;
        this.news = news;
        this.robot = simulation.robots().getFirst();
        simulation.robots().forEach(each -> each.addListener(this));
    }

    @Override
    public void scored(CurvePoint point) {
        curveOf(point.robot()).add(point);
        chartIsStale = true;
    }

    @Override
    public void remarked(Robot speaker, String remark) {
        announce(speaker.name() + ": " + remark);
    }

    void announce(String latest) {
        news = latest;
        frameIsStale = true;
    }

    void setPaused(boolean paused) {
        frameIsStale |= paused != isPaused;
        isPaused = paused;
    }

    /** Whether a tick taken now would be shown. */
    boolean wantsFrame() {
        return frames.isDue();
    }

    /** Takes a tick, noting what the chosen robot predicts. That costs a copy of its model, so not every tick does it. */
    void watchTick() {
        followChoice();
        Model before = robot.model().model();
        long ticksBefore = robot.ticks();
        screen.takeMove().ifPresent(action -> {
            if (action < before.actionCount()) {
                robot.steer(action);
            }
        });
        simulation.tick();
        if (isAnsweredSince(ticksBefore)) {
            note(Tick.last(robot, before));
        }
        frameIsStale = true;
    }

    /** Completes the curves of a run that has ended. */
    void conclude(String outcome) {
        simulation.robots().forEach(each -> each.closingPoint().ifPresent(this::scored));
        announce(outcome);
        chartIsStale = true;
    }

    /** Sends what has changed, as far as there is time for it. */
    void refresh() throws IOException {
        followChoice();
        if (frameIsStale) {
            frames.whenDue(this::sendFrame);
        }
        if (chartIsStale) {
            charts.whenDue(this::sendChart);
        }
    }

    void sendAll() {
        sendFrame();
        sendChart();
    }

    private void followChoice() {
        Robot chosen = simulation.robots().get(screen.chosenRobot());
        if (!chosen.equals(robot)) {
            histories.put(robot, latestTicks);
            robot = chosen;
            latestTicks = histories.getOrDefault(chosen, new ArrayDeque<>());
            frameIsStale = true;
            chartIsStale = true;
        }
    }

    private void note(Tick tick) {
        latestTicks.addFirst(tick);
        if (latestTicks.size() > TickTable.MAX_ROWS) {
            latestTicks.removeLast();
        }
    }

    private boolean isAnsweredSince(long tick) {
        return robot.ticks() > tick && robot.lastAction() != Model.UNKNOWN;
    }

    private void sendFrame() {
        frameIsStale = false;
        if (isAnsweredSince(latestTicks.isEmpty() ? 0 : latestTicks.getFirst().number())) {
            note(Tick.last(robot));
        }
        LabelledModel model = robot.model();
        screen.show(Map.of(
                Panel.WORLD,
                worldDrawing(),
                Panel.TICKS,
                TickTable.of(robot.world(), List.copyOf(latestTicks)),
                Panel.MODEL,
                models.drawing(model, List.of(), robot.wrongEdges()),
                Panel.HEADLINE,
                new Headline(robot.result(), robot.activity(), news, isPaused)));
        screen.offerMoves(isPaused && robot.canBeSteered() ? moves(model) : List.of());
    }

    /** Each action, with the reading that the model predicts for it. */
    private static List<String> moves(LabelledModel model) {
        return IntStream.range(0, model.actions().size())
                .mapToObj(action -> Words.shorten(model.actions().get(action), LONGEST_NAME) + " \u2192 "
                        + Words.shorten(
                                IntStream.of(model.model().lastReading(action))
                                        .mapToObj(value ->
                                                Swatch.of(model.values(), value).name())
                                        .collect(joining(", ")),
                                LONGEST_NAME))
                .toList();
    }

    private Drawing worldDrawing() {
        try {
            return worlds.drawing(robot);
        } catch (RuntimeException e) {
            return Notice.of(e);
        }
    }

    private void sendChart() {
        chartIsStale = false;
        List<RobotCurve> robots = simulation.results().stream()
                .map(result -> new RobotCurve("", result, curveOf(result.name())))
                .toList();
        screen.show(Panel.CURVES, new Curves(RobotLines.of(robots), robot.name()));
    }

    private Curve curveOf(String name) {
        return curves.computeIfAbsent(name, _ -> new Curve());
    }
}
