package org.wander.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.wander.report.chart.Curve;
import org.wander.report.chart.Line;
import org.wander.store.SampleRuns;

class RobotLinesTest {
    @Test
    void aFewRobotsHaveALineEach() {
        assertThat(lines(3, i -> "grid")).extracting(Line::label).containsExactly("r1", "r2", "r3");
    }

    @Test
    void manyRobotsAreGroupedByWorldAndMarkedAtTheMedian() {
        List<Line> lines = lines(102, i -> i % 2 == 1 ? "grid" : "register");

        assertThat(lines)
                .extracting(Line::label)
                .containsExactly("grid, auto (51 robots)", "register, auto (51 robots)");
        assertThat(lines).extracting(Line::exactAt).containsExactly(51L, 52L);
    }

    @Test
    void groupsWidenUntilTheyAreFew() {
        assertThat(lines(100, i -> "grid size=" + i))
                .extracting(Line::label)
                .containsExactly("grid, auto (100 robots)");
        assertThat(lines(100, i -> "world" + i)).extracting(Line::label).containsExactly("auto (100 robots)");
    }

    private static List<Line> lines(int count, LongFunction<String> world) {
        return RobotLines.of(LongStream.rangeClosed(1, count)
                .mapToObj(i -> new RobotCurve("", SampleRuns.robot("r" + i, world.apply(i), i), new Curve()))
                .toList());
    }
}
