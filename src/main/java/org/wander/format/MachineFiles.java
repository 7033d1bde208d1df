package org.wander.format;

import java.nio.file.Path;
import org.wander.model.InputException;

/** Reads DOT, KISS2 and model.json files, which it tells apart by their contents. */
public final class MachineFiles {
    /** The most that states (or classes) times actions times sensors may come to. */
    public static final int MAX_TRANSITIONS = 10_000_000;

    private MachineFiles() {}

    /** Reads a UTF-8 file, or throws an {@link InputException} that names the place and the cause. */
    public static MachineFile read(Path path) {
        return read(path.toString(), TextFiles.read(path));
    }

    /** Reads a file's text. The name is for messages, and decides only for a .json file that starts badly. */
    public static MachineFile read(String name, String text) {
        Source source = new Source(name, text);
        String firstLine = source.text()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .findFirst()
                .orElseThrow(() -> source.error("the file is empty"));
        return switch (firstLine.charAt(0)) {
            case '{', '[' -> readJson(source);
            case '.' -> new Kiss2Reader(source).read();
            default -> name.endsWith(".json") ? readJson(source) : new DotReader(source).read();
        };
    }

    private static MachineFile readJson(Source source) {
        return MachineFile.numbered(new ModelJsonReader(source).read());
    }
}
