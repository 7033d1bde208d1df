package org.wander.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A run's {@code checkpoints} folder. It keeps the two newest sound checkpoints, and a {@link Journal} of the answers
 * that came after each.
 */
public final class Checkpoints {
    public static final String FOLDER = "checkpoints";

    private static final String CHECKPOINT = "checkpoint";
    private static final String JOURNAL = "journal";
    private static final Pattern FILE_NAME = Pattern.compile("([a-z]+)-(\\d{1,15})\\.bin");

    private final Path folder;

    /** The newest checkpoint that is known to be sound. */
    private long sound;

    public Checkpoints(Path runFolder) {
        this.folder = runFolder.resolve(FOLDER);
    }

    /** The numbers of the stored checkpoints. */
    public List<Long> newestFirst() throws IOException {
        return numbers(CHECKPOINT).stream().sorted(Comparator.reverseOrder()).toList();
    }

    public Path file(long number) {
        return file(CHECKPOINT, number);
    }

    /** Reads a checkpoint to go on from. The next one written will keep it as its fallback. */
    public Checkpoint read(long number) throws IOException {
        Checkpoint checkpoint = Checkpoint.decode(Files.readAllBytes(file(number)));
        sound = number;
        return checkpoint;
    }

    /** The journals written since a checkpoint, oldest first. */
    public List<Path> journalsSince(long number) throws IOException {
        return numbers(JOURNAL).stream()
                .filter(n -> n >= number)
                .sorted()
                .map(n -> file(JOURNAL, n))
                .toList();
    }

    /** Stores a checkpoint, and only then removes what it makes needless. Gives the journal that follows it. */
    public Journal write(Checkpoint checkpoint) throws IOException {
        Files.createDirectories(folder);
        List<Long> checkpoints = numbers(CHECKPOINT);
        List<Long> journals = numbers(JOURNAL);
        long number = 1 + Stream.concat(checkpoints.stream(), journals.stream()).reduce(0L, Math::max);
        AtomicFiles.writeDurably(file(number), checkpoint.encode());
        for (long old : checkpoints) {
            if (old != sound) {
                Files.delete(file(old));
            }
        }
        for (long old : journals) {
            if (old < sound) {
                Files.delete(file(JOURNAL, old));
            }
        }
        sound = number;
        return new Journal(file(JOURNAL, number));
    }

    private Path file(String kind, long number) {
        return folder.resolve(kind + "-" + number + ".bin");
    }

    private List<Long> numbers(String kind) throws IOException {
        List<Long> numbers = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.toList()) {
                    Matcher name = FILE_NAME.matcher(String.valueOf(file.getFileName()));
                    if (name.matches() && name.group(1).equals(kind)) {
                        numbers.add(Long.parseLong(name.group(2)));
                    }
                }
            }
        }
        return numbers;
    }
}
