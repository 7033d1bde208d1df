package org.wander.report.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.report.chart.Measure.ACCURACY;
import static org.wander.report.chart.Measure.MODEL_SIZE;

import java.util.List;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.wander.sim.CurvePoint;

class CurveTest {
    @Property(tries = 100, seed = "1")
    void givesTheLatestValueLikeAPlainMap(@ForAll List<@IntRange(min = 0, max = 99) Integer> ticks) {
        Curve curve = new Curve();
        TreeMap<Integer, Integer> plain = new TreeMap<>();
        for (int tick : ticks) {
            curve.add(new CurvePoint("", tick, 0, tick % 3, Double.NaN));
            plain.tailMap(tick).clear();
            plain.put(tick, tick % 3);
        }
        plain.forEach(
                (tick, size) -> assertThat(curve.valueAt(MODEL_SIZE, tick)).isEqualTo((double) size));
    }

    @Test
    void staysBoundedAndKeepsABriefDrop() {
        Curve curve = new Curve();
        for (int tick = 1; tick <= 20_000; tick++) {
            curve.add(new CurvePoint("", tick, tick == 5000 ? 0 : 1, tick, 0));
        }

        assertThat(curve.changes().length).isLessThanOrEqualTo(Curve.MAX_POINTS);
        assertThat(curve.valueAt(ACCURACY, 5000)).isZero();
        assertThat(curve.valueAt(MODEL_SIZE, 20_000)).isEqualTo(20_000);
    }

    @Test
    void aBandKeepsTheRobotsThatHaveStopped() {
        Band band = Band.of(List.of(risingAt(10), risingAt(20), risingAt(1000)), ACCURACY);

        assertThat(band.steps().floorEntry(15L).getValue()).isEqualTo(new Quartiles(0, 0, 0.5));
        assertThat(band.steps().floorEntry(500L).getValue()).isEqualTo(new Quartiles(0.5, 1, 1));
        assertThat(band.lastTick()).isEqualTo(1000);
    }

    @Test
    void quartilesInterpolateAndCountRunsThatNeverGotThere() {
        double never = Double.POSITIVE_INFINITY;

        assertThat(Quartiles.of(new double[] {4, 1, Double.NaN, 3, 2})).isEqualTo(new Quartiles(1.75, 2.5, 3.25));
        assertThat(Quartiles.of(new double[] {1, 3, never, never})).isEqualTo(new Quartiles(2.5, never, never));
    }

    static Curve risingAt(long tick) {
        Curve curve = new Curve();
        curve.add(new CurvePoint("", 0, 0, 1, 0));
        curve.add(new CurvePoint("", tick, 1, 4, 9));
        return curve;
    }
}
