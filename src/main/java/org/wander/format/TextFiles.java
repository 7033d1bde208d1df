package org.wander.format;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.wander.model.InputException;

/** Reads the text files that users name. */
public final class TextFiles {
    private static final int MAX_MEGABYTES = 500;

    private TextFiles() {}

    /** Reads a UTF-8 file, or throws an {@link InputException} that names it and the cause. */
    public static String read(Path path) {
        try {
            if (Files.isDirectory(path)) {
                throw new InputException(path + " is a folder; name a file");
            }
            if (Files.size(path) > MAX_MEGABYTES * 1_000_000L) {
                throw new InputException(path + " is too large: the limit is " + MAX_MEGABYTES + " MB");
            }
            return Files.readString(path);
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
}
