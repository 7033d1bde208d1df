package org.wander.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {
    @TempDir
    Path folder;

    @Test
    void replacesAFileAndLeavesNothingElse() throws IOException {
        Path file = folder.resolve("file");
        AtomicFiles.write(file, "a longer first text");
        AtomicFiles.writeDurably(file, new byte[] {1, 2});

        assertThat(file).hasBinaryContent(new byte[] {1, 2});
        assertThat(folder.toFile().list()).containsExactly("file");
    }

    @Test
    void aFailureKeepsWhatWasThereAndLeavesNoLitter() throws IOException {
        Path occupied = Files.createDirectory(folder.resolve("occupied"));
        Path old = Files.writeString(occupied.resolve("old"), "old");

        assertThatIOException().isThrownBy(() -> AtomicFiles.write(occupied, "new"));

        assertThat(old).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("occupied");
    }
}
