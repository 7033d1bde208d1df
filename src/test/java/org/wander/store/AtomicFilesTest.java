package org.wander.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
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

    @Test
    void aFolderThatCannotBeLockedOrSyncedIsUsedAllTheSame() throws IOException {
        FileChannel refusing = FileChannel.open(Files.createFile(folder.resolve("lock")), StandardOpenOption.WRITE);
        refusing.close();

        assertThatNoException()
                .isThrownBy(() -> FolderLock.acquire(folder, refusing).close());
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", "true"))) {
            assertThatIOException()
                    .isThrownBy(() -> FileChannel.open(zip.getPath("/")).close());
            assertThatNoException().isThrownBy(() -> AtomicFiles.forceEntryOf(zip.getPath("/file")));
        }
    }
}
