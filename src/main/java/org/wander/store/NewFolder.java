package org.wander.store;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.wander.model.InputException;

/** Finds a place for new results where they overwrite nothing. */
public final class NewFolder {
    private static final Path RUNS = Path.of("runs");
    private static final List<String> RESULTS =
            List.of(SummaryFile.NAME, CurveFile.NAME, "accuracy.png", "report.html", "runs.csv", "sweep.bin");

    private NewFolder() {}

    /** Creates a folder under {@code runs}, named after the scenario and the time. */
    public static Path underRuns(String title) throws IOException {
        String time = LocalDateTime.now(ZoneId.systemDefault())
                .format(DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT));
        create(RUNS);
        for (int attempt = 1; ; attempt++) {
            Path folder = RUNS.resolve(title + "-" + time + (attempt == 1 ? "" : "-" + attempt));
            try {
                return Files.createDirectory(folder);
            } catch (FileAlreadyExistsException _) {
                // The next number may be free.
            }
        }
    }

    /**
     * Creates the folder if need be, and locks it. It must hold no results, and none of the other names that the
     * caller will write.
     */
    public static FolderLock claim(Path folder, Collection<String> otherNames) throws IOException {
        create(folder);
        FolderLock lock = FolderLock.acquire(folder);
        try {
            checkUnused(folder, otherNames);
            return lock;
        } catch (InputException | IOException e) {
            lock.close();
            throw e;
        }
    }

    private static void create(Path folder) throws IOException {
        try {
            Files.createDirectories(folder);
        } catch (FileAlreadyExistsException e) {
            throw new InputException(e.getFile() + ": this is a file, not a folder; choose another --out", e);
        } catch (FileSystemException e) {
            String reason = Objects.requireNonNullElse(e.getReason(), "not allowed there");
            throw new InputException(folder + ": this folder cannot be made (" + reason + "); choose another --out", e);
        }
    }

    private static void checkUnused(Path folder, Collection<String> otherNames) throws IOException {
        if (!new Checkpoints(folder).newestFirst().isEmpty()) {
            throw new InputException(
                    folder + ": it already holds a run; choose another --out, or go on with 'wander resume'");
        }
        for (String name : Stream.concat(RESULTS.stream(), otherNames.stream()).toList()) {
            if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                throw new InputException(folder + ": it already holds '" + name + "'; choose another --out");
            }
        }
    }
}
