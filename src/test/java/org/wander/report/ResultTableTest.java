package org.wander.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.store.SampleRuns.eventful;
import static org.wander.store.SampleRuns.robot;
import static org.wander.store.SampleRuns.summary;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.wander.sim.RobotResult;

class ResultTableTest {
    @Test
    void alignsARowPerRobot() {
        String text = ResultTable.render(summary(List.of(robot("a", "grid", 1040L), robot("second", "lock", null))));

        assertThat(text).startsWith("""
                robot   world  learner  status     ticks   exact at  accuracy  model                    seconds
                a       grid   auto     converged  2,000      1,040      100%  Mealy machine, 2 states     0.25
                second  lock   auto     max-ticks  2,000  not exact       50%  Mealy machine, 2 states     0.25
                """);
    }

    @Test
    void tellsAllThatWasFoundWithoutControlCharacters() {
        String text = ResultTable.render(summary(List.of(eventful("a", "x\u001b[2J"))));

        assertThat(text)
                .contains("angluin-schapire (assisted)", "update graph, 54 classes", "99.9%", "Evidence x", "Note x")
                .contains("noise: 4.8%", "slips: 0.5%", "failed at tick 1,500", "resets 1,234")
                .doesNotContain("\u001b");
    }

    @Test
    void keepsTheLinesOfAProgramsErrorOutput() {
        String text = ResultTable.render(summary(List.of(eventful("a", "ended with:\n    Traceback\n    KeyError"))));

        assertThat(text).contains("  Note ended with:\n      Traceback\n      KeyError\n");
    }

    @Test
    void summarisesManyRobotsAndCountsThoseThatNeverBecameExact() {
        List<RobotResult> robots = LongStream.rangeClosed(1, 1001)
                .mapToObj(i -> robot("r" + i, "grid", i <= 700 ? i : null))
                .toList();

        String text = ResultTable.render(summary(robots));

        assertThat(text).containsPattern("grid +auto +1,001 +700 converged, 301 max-ticks +2,000 +700 +501 ");
        assertThat(text).contains("301 robots fell short", "r701:");
        assertThat(text.lines()).hasSizeLessThan(25);
    }
}
