package org.wander.run.thesis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ThesisTableTest {
    @Test
    void everyRowEndsExactWithinThreeTimesThePublishedMoves() {
        List<MeasuredRow> rows = PublishedRow.TABLE.stream()
                .map(row -> MeasuredRow.reproduce(row, 3))
                .toList();

        assertThat(rows).allSatisfy(row -> {
            assertThat(row.exactRuns()).isEqualTo(row.runs());
            assertThat(row.medians().moves() / row.published().orElseThrow().moves())
                    .isBetween(1 / 3.0, 3.0);
        });
        assertThat(ThesisTable.text(rows)).contains("583,195", "every sensor at every tick");
    }
}
