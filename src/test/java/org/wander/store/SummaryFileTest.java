package org.wander.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wander.model.InputException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

class SummaryFileTest {
    private static final RunSummary SUMMARY =
            SampleRuns.summary(List.of(SampleRuns.robot("a", "grid", 40L), SampleRuns.eventful("b", "\"\\\n\té🙂")));

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void write() throws IOException {
        SummaryFile.write(folder, SUMMARY);
        file = folder.resolve(SummaryFile.NAME);
    }

    @Test
    void readsBackEqual() {
        assertThat(SummaryFile.read(folder)).isEqualTo(SUMMARY);
    }

    @Test
    void keepsTheKeysThatScriptsRelyOn() throws IOException {
        JsonNode json = new ObjectMapper().readTree(file.toFile());

        assertThat(json.get("format").intValue()).isEqualTo(1);
        assertThat(json.get("seed").intValue()).isEqualTo(7);
        assertThat(json.at("/robots/0").toString())
                .contains("\"name\":\"a\"", "\"status\":\"converged\"", "\"ticks\":2000", "\"exact\":true")
                .contains("\"exactAt\":40", "\"modelSize\":2", "\"seconds\":0.25");
        assertThat(json.at("/robots/1").toString()).contains("\"exact\":null", "\"exactAt\":null");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"format\" : 1|\"format\" : 2|has format 2",
                "\"ticks\"|\"tocks\"|\"ticks\" is missing",
                "2000|\"many\"|\"ticks\" holds the wrong kind",
                "converged|happy|\"happy\" is not a status",
                "0.25|1e999|\"seconds\" is out of range",
                "\"seed\" :|\"seed\"|summary.json:3: damaged"
            })
    void namesWhatIsWrong(String good, String bad, String message) throws IOException {
        Files.writeString(file, Files.readString(file).replace(good, bad));

        assertThatThrownBy(() -> SummaryFile.read(folder))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void refusesAFileThatIsCutShort() throws IOException {
        String whole = Files.readString(file).strip();
        for (int cut = 0; cut < whole.length(); cut += 7) {
            Files.writeString(file, whole.substring(0, cut));
            assertThatThrownBy(() -> SummaryFile.read(folder)).isInstanceOf(InputException.class);
        }
    }
}
