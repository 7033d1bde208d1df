package org.wander.sweep.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jfree.chart.annotations.XYTextAnnotation;
import org.jfree.chart.plot.CombinedDomainXYPlot;
import org.jfree.chart.plot.XYPlot;
import org.junit.jupiter.api.Test;
import org.wander.report.chart.Quartiles;
import org.wander.scenario.Part;
import org.wander.scenario.RobotSpec;
import org.wander.sim.Status;
import org.wander.sweep.runs.Cell;
import org.wander.sweep.runs.Outcome;

class ChartsTest {
    private static final RobotSpec ROBOT = new RobotSpec("r", 1, Part.of("register"), Part.of("periodic"));

    /** A null stands for a run that never became exact. */
    private static Tally tally(List<String> levels, Long... exactAt) {
        Tally.Builder tally = new Tally.Builder();
        for (Long tick : exactAt) {
            Outcome.Learned model = new Outcome.Learned(true, tick, 1, "mealy", 1, 0);
            Status status = tick == null ? Status.MAX_TICKS : Status.CONVERGED;
            tally.add(new Outcome(0, status, tick != null, 99, model, Map.of(), "", 0, List.of()));
        }
        return tally.build(0, new Cell(ROBOT, levels));
    }

    private static Dimension numbers(int place, int count) {
        List<String> levels =
                IntStream.range(0, count).mapToObj(String::valueOf).toList();
        return new Dimension(place, "n" + place, true, levels);
    }

    @Test
    void runsThatNeverBecameExactRaiseTheMedianAndAreShown() {
        Tally some = tally(List.of("0"), 10L, null, 30L, 20L, null);
        Tally most = tally(List.of("1"), 10L, null, null);
        assertThat(some.moves()).isEqualTo(new Quartiles(20, 30, Double.POSITIVE_INFINITY));

        Panel panel = Panel.arrange(List.of(some, most), List.of()).getFirst();
        List<XYPlot> plots = ((CombinedDomainXYPlot)
                        new MovesChart(panel, numbers(0, 2), "exact").chart().getPlot())
                .getSubplots();

        assertThat(plots.get(0).getAnnotations())
                .map(count -> ((XYTextAnnotation) count).getText())
                .containsExactly("2/5", "2/3");
        assertThat(plots.get(1).getDataset().getYValue(0, 0)).isEqualTo(30);
        assertThat(plots.get(1).getDataset().getYValue(0, 1)).isNaN();
    }

    @Test
    void crowdedChartsAreSplitAndThenThinned() {
        assertThat(arrange(2, 5))
                .singleElement()
                .satisfies(panel -> assertThat(panel.series()).hasSize(10));
        assertThat(arrange(3, 5)).map(Panel::title).containsExactly("n0 0", "n0 1", "n0 2");

        List<Panel> thinned = arrange(30, 19);
        assertThat(thinned)
                .hasSize(Panel.MAX_PANELS)
                .last()
                .extracting(Panel::title)
                .isEqualTo("n0 29");
        assertThat(thinned.getFirst().series())
                .map(Panel.Series::label)
                .startsWith("n1 0", "n1 2")
                .endsWith("n1 18");
    }

    private static List<Panel> arrange(int outer, int inner) {
        List<Dimension> dimensions = List.of(numbers(0, outer), numbers(1, inner));
        List<Tally> tallies = dimensions.get(0).levels().stream()
                .flatMap(first -> dimensions.get(1).levels().stream().map(second -> tally(List.of(first, second), 1L)))
                .toList();
        return Panel.arrange(tallies, dimensions);
    }

    @Test
    void numbersGetTheScaleThatSpacesThemMostEvenly() {
        assertThat(isLogarithmic("32", "4", "8", "16")).isTrue();
        assertThat(isLogarithmic("10", "20", "30")).isFalse();
        assertThat(isLogarithmic("0", "0.01", "0.1")).isFalse();
    }

    private static boolean isLogarithmic(String... levels) {
        return LevelAxis.ofNumbers(new Dimension(1, "size", true, List.of(levels)))
                .isLogarithmic();
    }
}
