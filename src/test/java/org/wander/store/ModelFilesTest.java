package org.wander.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.format.ModelJson;
import org.wander.model.InputException;
import org.wander.model.LabelledModel;

class ModelFilesTest {
    private static final LabelledModel MODEL = SampleRuns.toggle("press", "on");

    @TempDir
    Path folder;

    @Test
    void writesBothFormsAndReadsBack() throws IOException {
        ModelFiles.write(folder, "my robot", MODEL);

        assertThat(folder.resolve("my robot/model.dot")).content().startsWith("digraph");
        assertThat(ModelJson.write(ModelFiles.read(folder, "my robot"))).isEqualTo(ModelJson.write(MODEL));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ".", "..", "../other", "a/b", "a/../b", "link", "nul\0"})
    void aNameLeadsNowhereButOneStepIn(String name) throws IOException {
        Path run = Files.createDirectory(folder.resolve("run"));
        ModelFiles.write(folder, "other", MODEL);
        Files.createSymbolicLink(run.resolve("link"), folder.resolve("other"));

        assertThatThrownBy(() -> ModelFiles.read(run, name)).isInstanceOf(InputException.class);
        assertThatThrownBy(() -> ModelFiles.write(run, name, MODEL)).isInstanceOf(InputException.class);
    }
}
