package org.wander.scenario;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A robot's world or learner as a scenario gives it: a type, and settings as the user typed them. */
public record Part(String type, Map<String, List<String>> typed) {
    public Part {
        typed = Collections.unmodifiableMap(new LinkedHashMap<>(typed));
    }

    public static Part of(String type) {
        return new Part(type, Map.of());
    }

    public Part with(String setting, List<String> value) {
        Map<String, List<String>> changed = new LinkedHashMap<>(typed);
        changed.put(setting, value);
        return new Part(type, changed);
    }

    /** The settings for one copy of a world, with its number in place of {@code {copy}}. */
    Part ofCopy(int copy) {
        Map<String, List<String>> numbered = new LinkedHashMap<>(typed);
        for (Setting<?> setting : Types.world(type).settings()) {
            if (setting.kind() != Setting.Kind.FILE) {
                numbered.computeIfPresent(
                        setting.name(),
                        (name, texts) -> texts.stream()
                                .map(text -> text.replace("{copy}", Integer.toString(copy)))
                                .toList());
            }
        }
        return new Part(type, numbered);
    }

    /** A few words for tables and legends, such as {@code register (size 16)}: the size, and what is not a default. */
    public String label(List<Setting<?>> settings) {
        List<String> shown = new ArrayList<>();
        for (Setting<?> setting : settings) {
            List<String> fallback = setting.defaultText().orElse(List.of());
            List<String> value = typed.getOrDefault(setting.name(), fallback);
            if (value.isEmpty()
                    || setting.kind() == Setting.Kind.LIST
                    || value.getFirst().contains("\n")) {
                continue;
            }
            if (setting.kind() == Setting.Kind.FILE) {
                shown.add(value.getFirst().replaceFirst(".*[/\\\\]", ""));
            } else if (!value.equals(fallback) || setting.name().equals("size")) {
                shown.add(setting.name() + " " + value.getFirst());
            }
        }
        return shown.isEmpty() ? type : type + " (" + String.join(", ", shown) + ")";
    }
}
