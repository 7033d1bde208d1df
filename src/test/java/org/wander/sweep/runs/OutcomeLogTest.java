package org.wander.sweep.runs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wander.sim.CurvePoint;
import org.wander.sim.Status;

class OutcomeLogTest {
    private static final List<Outcome> OUTCOMES = List.of(
            Outcome.failure(7, "It broke."),
            new Outcome(
                    2,
                    Status.CONVERGED,
                    true,
                    90,
                    new Outcome.Learned(true, 40L, 1, "mealy", 3, 0.01),
                    Map.of("resets", 4L),
                    "",
                    0.5,
                    List.of(new CurvePoint("", 40, 0.25, 3, Double.NaN))));

    @Test
    void cutAtAnyByteItKeepsTheWholeOutcomesAndTakesMore(@TempDir Path folder) throws IOException {
        Path file = folder.resolve(OutcomeLog.NAME);
        List<Long> ends = new ArrayList<>();
        try (OutcomeLog log = new OutcomeLog(folder, outcome -> true)) {
            for (Outcome outcome : OUTCOMES) {
                log.add(outcome);
                ends.add(Files.size(file));
            }
        }
        byte[] whole = Files.readAllBytes(file);

        for (int length = 0; length <= whole.length; length++) {
            Files.write(file, Arrays.copyOf(whole, length));
            try (OutcomeLog log = new OutcomeLog(folder, outcome -> true)) {
                for (int nth = 0; nth < OUTCOMES.size(); nth++) {
                    Outcome outcome = OUTCOMES.get(nth);
                    assertThat(log.has(outcome.run())).isEqualTo(length >= ends.get(nth));
                    if (!log.has(outcome.run())) {
                        log.add(outcome);
                    }
                    assertThat(log.find(outcome.run())).contains(outcome);
                }
            }
            assertThat(file).hasBinaryContent(whole);
        }
    }
}
