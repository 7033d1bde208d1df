package org.wander.format;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.wander.model.InputException;

/** Reads DOT, KISS2 and model.json files, which it tells apart by their contents. */
public final class MachineFiles {
    /** The most that states (or classes) times actions times sensors may come to. */
    public static final int MAX_TRANSITIONS = 10_000_000;

    private static final int MAX_MEGABYTES = 500;

    private MachineFiles() {}

    /** Reads a UTF-8 file, or throws an {@link InputException} that names the place and the cause. */
    public static MachineFile read(Path path) {
        try {
            if (Files.isDirectory(path)) {
                throw new InputException(path + " is a folder; name a DOT, KISS2 or model.json file");
            }
            if (Files.size(path) > MAX_MEGABYTES * 1_000_000L) {
                throw new InputException(path + " is too large: the limit is " + MAX_MEGABYTES + " MB");
            }
            return read(path.toString(), Files.readString(path));
        } catch (NoSuchFileException e) {
            throw new InputException(path + ": there is no such file", e);
        } catch (AccessDeniedException e) {
            throw new InputException(path + ": you have no permission to read it", e);
        } catch (CharacterCodingException e) {
            throw new InputException(path + " is not UTF-8 text; save it with that encoding", e);
        } catch (IOException e) {
            throw new InputException(path + " cannot be read: " + e.getMessage(), e);
        }
    }

    /** Reads a file's text. The name is for messages. */
    public static MachineFile read(String name, String text) {
        Source source = new Source(name, text);
        String firstLine = source.text()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .findFirst()
                .orElseThrow(() -> source.error("the file is empty"));
        return switch (firstLine.charAt(0)) {
            case '{', '[' -> MachineFile.numbered(new ModelJsonReader(source).read());
            case '.' -> new Kiss2Reader(source).read();
            default -> new DotReader(source).read();
        };
    }
}
