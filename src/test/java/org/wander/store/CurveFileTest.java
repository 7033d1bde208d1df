package org.wander.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.model.InputException;
import org.wander.sim.CurvePoint;
import org.wander.sim.Phase;

class CurveFileTest {
    private static final String HEADER =
            "robot,tick,accuracy,model_size,horizon,next_reading,chance,right_edges,phase\n";
    private static final CurvePoint FIRST = new CurvePoint("a, \"é\"", 1, 0.0001, 2, Double.NaN);
    private static final CurvePoint SECOND = new CurvePoint("b", 5_000_000_000L, 1, 54, 100);

    @TempDir
    Path folder;

    @Test
    void writesPlainCsv() throws IOException {
        write(0, FIRST, SECOND);

        assertThat(Files.readString(file()))
                .isEqualTo(HEADER + "\"a, \"\"é\"\"\",1,0.0001,2,,,,,\nb,5000000000,1,54,100,,,,\n");
    }

    @Test
    void aFormulaStaysTextAndForecastsReadBack() throws IOException {
        CurvePoint point = new CurvePoint("=1+1", 1, 0.5, 2, 3, 0.75, 0.25, 0.125, Phase.TESTING);
        write(0, point);
        List<CurvePoint> read = new ArrayList<>();
        CurveFile.forEach(file().getParent(), read::add);

        assertThat(Files.readString(file())).isEqualTo(HEADER + "'=1+1,1,0.5,2,3,0.75,0.25,0.125,testing\n");
        assertThat(read).containsExactly(point);
    }

    @Test
    void goesOnFromAFlushedLength() throws IOException {
        long length = write(0, FIRST);
        write(length, FIRST, FIRST);
        write(length, SECOND);

        assertThat(SampleRuns.curveIn(folder)).containsExactly(FIRST, SECOND);
    }

    @Test
    void aFileCutAnywhereGivesItsWholeLinesAndCanGoOn() throws IOException {
        long afterFirst = write(0, FIRST);
        long length = write(afterFirst, SECOND);
        byte[] whole = Files.readAllBytes(file());
        for (int cut = 0; cut < length; cut++) {
            Files.write(file(), Arrays.copyOf(whole, cut));
            assertThat(SampleRuns.curveIn(folder)).isEqualTo(cut < afterFirst ? List.of() : List.of(FIRST));
            CurveFile.open(folder, length).close();
            assertThat(Files.size(file())).isEqualTo(cut < afterFirst ? HEADER.length() : afterFirst);
        }
    }

    @Test
    void readsAFileThatASpreadsheetSaved() throws IOException {
        Files.writeString(
                file(), "\uFEFF" + "robot,tick,accuracy,model_size,horizon,mine\r\n\r\nb,5000000000,1,54,100,x\r\n");

        assertThat(SampleRuns.curveIn(folder)).containsExactly(SECOND);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a,1", "a,one,1,1,", "a,1,7,1,", "a,1,NaN,1,", "a,-1,1,1,", "a,1,1,1,1e308"})
    void namesADamagedLine(String line) throws IOException {
        Files.writeString(file(), HEADER + line + "\n");

        assertThatThrownBy(() -> SampleRuns.curveIn(folder))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("curve.csv:2: damaged");
    }

    private long write(long keepBytes, CurvePoint... points) throws IOException {
        try (CurveFile curve = CurveFile.open(folder, keepBytes)) {
            Arrays.stream(points).forEach(curve::add);
            return curve.flush();
        }
    }

    private Path file() {
        return folder.resolve(CurveFile.NAME);
    }
}
