package org.wander.report.chart;

import java.awt.Color;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jfree.chart.LegendItem;
import org.jfree.chart.annotations.XYBoxAnnotation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.IntervalMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.data.Range;
import org.wander.sim.Phase;

/** Shows when robots explored and when they tested: behind the curves of one, or as a ribbon for each of several. */
final class PhaseShading {
    private static final Map<Phase, Color> BACKGROUNDS =
            new EnumMap<>(Map.of(Phase.EXPLORING, new Color(0xFDF1DC), Phase.TESTING, new Color(0xE3F1E8)));

    private static final Map<Phase, Double> OPACITIES =
            new EnumMap<>(Map.of(Phase.EXPLORING, 0.25, Phase.TESTING, 0.95));
    private static final double RIBBON_WIDTH = 0.8;

    private final List<List<Span>> spans;
    private final boolean isOfOne;

    private record Span(Phase phase, double from, double to) {}

    PhaseShading(List<Line> lines, Range ticks) {
        spans = lines.stream()
                .map(line -> line.pooled() ? List.<Span>of() : spansOf(line.band(Measure.PHASE), ticks))
                .toList();
        isOfOne = lines.size() == 1;
    }

    private static List<Span> spansOf(Band phases, Range ticks) {
        List<Span> spans = new ArrayList<>();
        phases.steps().forEach((tick, level) -> {
            Phase phase = List.of(Phase.values()).get((int) level.median());
            double from = ticks.constrain((double) tick);
            if (!spans.isEmpty() && spans.getLast().phase() == phase) {
                from = spans.removeLast().from();
            }
            long next = Objects.requireNonNullElse(phases.steps().higherKey(tick), tick);
            spans.add(new Span(phase, from, ticks.constrain((double) next)));
        });
        spans.removeIf(span -> span.phase() == Phase.DONE);
        return spans;
    }

    private boolean isEmpty() {
        return spans.stream().allMatch(List::isEmpty);
    }

    void shade(XYPlot panel) {
        for (Span span : isOfOne ? spans.getFirst() : List.<Span>of()) {
            IntervalMarker shade =
                    new IntervalMarker(span.from(), span.to(), Objects.requireNonNull(BACKGROUNDS.get(span.phase())));
            shade.setOutlinePaint(null);
            shade.setAlpha(0.7f);
            panel.addDomainMarker(shade, Layer.BACKGROUND);
        }
    }

    /** The panel of ribbons, if there are several lines. */
    Optional<XYPlot> ribbons() {
        if (isOfOne || isEmpty()) {
            return Optional.empty();
        }
        NumberAxis rows = ChartTheme.style(new NumberAxis());
        rows.setRange(-spans.size(), 0);
        rows.setAxisLineVisible(false);

        rows.setTickLabelsVisible(false);
        rows.setTickMarksVisible(false);
        XYPlot panel = ChartTheme.style(new XYPlot(null, null, rows, new XYLineAndShapeRenderer()));
        panel.setRangeGridlinesVisible(false);
        for (int line = 0; line < spans.size(); line++) {
            for (Span span : spans.get(line)) {
                Color colour = ribbon(Palette.colour(line), span.phase());
                panel.addAnnotation(
                        new XYBoxAnnotation(span.from(), -line - RIBBON_WIDTH, span.to(), -line, null, null, colour));
            }
        }
        return Optional.of(panel);
    }

    private static Color ribbon(Color colour, Phase phase) {
        return Palette.faded(colour, Objects.requireNonNull(OPACITIES.get(phase)));
    }

    List<LegendItem> key() {
        return BACKGROUNDS.entrySet().stream()
                .filter(_ -> !isEmpty())
                .map(phase -> ChartTheme.keyItem(
                        phase.getKey().label(),
                        ChartTheme.PATCH,
                        isOfOne ? phase.getValue() : ribbon(ChartTheme.MUTED, phase.getKey())))
                .toList();
    }
}
