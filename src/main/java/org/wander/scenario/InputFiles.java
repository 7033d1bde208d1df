package org.wander.scenario;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.wander.format.TextFiles;
import org.wander.model.InputException;

/** Collects the text of the files that a scenario's settings name, reading each once. */
final class InputFiles {
    private final Path folder;
    private final Map<String, String> texts;

    InputFiles(Path folder, Map<String, String> alreadyRead) {
        this.folder = folder;
        this.texts = new TreeMap<>(alreadyRead);
    }

    void readFor(RobotSpec robot) {
        robot.files().forEach(this::read);
        for (Role role : Role.values()) {
            readFor(role, robot.part(role));
        }
    }

    private void readFor(Role role, Part part) {
        for (Setting<?> setting : role.settings(part.type())) {
            for (String typed : part.typed().getOrDefault(setting.name(), List.of())) {
                if (setting.kind() == Setting.Kind.FILE) {
                    read(typed);
                } else if (setting.items() == Setting.Items.WORLDS) {
                    readFor(Role.WORLD, ScenarioReader.world(setting.name(), typed));
                }
            }
        }
    }

    Map<String, String> texts() {
        return Collections.unmodifiableMap(texts);
    }

    private void read(String path) {
        try {
            // A scenario written on Windows works elsewhere too.
            texts.computeIfAbsent(path, typed -> TextFiles.read(folder.resolve(typed.replace('\\', '/'))));
        } catch (InvalidPathException e) {
            throw new InputException("'" + path + "' is not a path: " + e.getReason(), e);
        }
    }
}
