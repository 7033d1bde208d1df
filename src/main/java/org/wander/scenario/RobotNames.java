package org.wander.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.wander.model.InputException;
import org.wander.text.Words;

/** The names taken by a scenario's robots. Each becomes a folder, so it must be safe and distinct on any disk. */
final class RobotNames {
    private static final int MAX_ROBOTS = 100_000;
    private static final int MAX_BYTES = 200;
    private static final Pattern UNSAFE = Pattern.compile("[/\\\\\\p{Cc}]|^[.\\s]|[.\\s]$|^$");
    private static final Set<String> RUN_FILES =
            Set.of("checkpoints", "summary.json", "curve.csv", "accuracy.png", "report.html");

    private final Set<String> taken = new HashSet<>();

    /** The name itself if it is free, or else the name with the first number that is. */
    String freeNameLike(String name) {
        String candidate = name;
        for (int n = 2; taken.contains(fold(candidate)); n++) {
            candidate = name + "-" + n;
        }
        return candidate;
    }

    void take(String name) {
        if (UNSAFE.matcher(name).find() || name.getBytes(UTF_8).length > MAX_BYTES) {
            throw new InputException("a robot's name becomes a folder, so it needs 1 to " + MAX_BYTES
                    + " bytes, no slash or control character, and no dot or space at either end");
        }
        try {
            Path _ = Path.of(name);
        } catch (InvalidPathException e) {
            throw new InputException("'" + name + "' cannot be a folder's name here: " + e.getReason(), e);
        }
        if (RUN_FILES.contains(fold(name))) {
            throw new InputException("'" + name + "' is one of a run's own files, so it cannot name a robot");
        }
        if (!taken.add(fold(name))) {
            throw new InputException("two robots are named '" + name + "' (letter case aside)");
        }
        if (taken.size() > MAX_ROBOTS) {
            throw new InputException("a scenario may have at most " + Words.count(MAX_ROBOTS, "robot"));
        }
    }

    private static String fold(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }
}
