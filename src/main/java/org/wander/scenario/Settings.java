package org.wander.scenario;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.wander.model.InputException;

/**
 * The settings given for one world or learner.
 *
 * @param typed each setting's value as the user typed it: one text, or several for a list
 * @param files the text of each file that a setting names, by the path as typed
 * @param folder the scenario file's folder, which relative paths start from
 */
public record Settings(Map<String, List<String>> typed, Map<String, String> files, Path folder) {
    /** The setting's value, or else its default. */
    public <T> T get(Setting<T> setting) {
        return find(setting).orElseThrow(() -> new InputException(setting.missing()));
    }

    /** The setting's value, or else its default if it has one. */
    public <T> Optional<T> find(Setting<T> setting) {
        return Optional.ofNullable(typed.get(setting.name()))
                .or(setting::defaultText)
                .map(setting::parse);
    }

    /** The file that a {@link Setting#file} setting names. */
    public InputFile file(Setting<String> setting) {
        String path = get(setting);
        return new InputFile(path, text(path));
    }

    String text(String path) {
        return Objects.requireNonNull(files.get(path));
    }
}
