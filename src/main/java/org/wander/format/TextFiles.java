package org.wander.format;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.wander.model.InputException;

/** Reads the text files that users name. */
public final class TextFiles {
    private static final int MAX_MEGABYTES = 500;

    private static final Pattern DOT_IN_LATIN_1 =
            Pattern.compile("(?i)\\bcharset\"?\\s*=\\s*\"?(latin-?1|l1|iso[-_]?8859-1|iso-ir-100)\\b");

    private TextFiles() {}

    /** DOT lets a file declare that it is in Latin-1. */
    private static String decode(Path path) throws IOException {
        try {
            return Files.readString(path);
        } catch (CharacterCodingException e) {
            return Optional.of(Files.readString(path, StandardCharsets.ISO_8859_1))
                    .filter(DOT_IN_LATIN_1.asPredicate())
                    .orElseThrow(() -> e);
        }
    }

    /** Reads a UTF-8 file, or throws an {@link InputException} that names it and the cause. */
    public static String read(Path path) {
        try {
            if (Files.isDirectory(path)) {
                throw new InputException(path + " is a folder; name a file");
            }
            if (Files.size(path) > MAX_MEGABYTES * 1_000_000L) {
                throw new InputException(path + " is too large: the limit is " + MAX_MEGABYTES + " MB");
            }
            return decode(path);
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
