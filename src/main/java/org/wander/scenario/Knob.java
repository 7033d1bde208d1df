package org.wander.scenario;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.wander.model.InputException;

/** A world or learner setting, or the type itself, as something to turn for all of a scenario's robots at once. */
public record Knob(Role role, String setting) {
    public static final String TYPE = "type";

    /**
     * Reads {@code world.size}, {@code learner.type} or {@code learner}, or plain {@code size} if only the worlds or
     * only the learners of these robots have it.
     */
    public static Knob parse(String key, Collection<RobotSpec> robots) {
        List<Knob> known = knownTo(robots);
        Optional<Role> whole = Names.find(key, List.of(Role.values()), Role::key);
        if (whole.isPresent()) {
            return new Knob(whole.get(), TYPE);
        }
        List<Knob> matches = known.stream()
                .filter(knob -> Names.find(key, List.of(knob.key(), knob.setting()), name -> name)
                        .isPresent())
                .toList();
        if (matches.isEmpty()) {
            throw Names.unknown("setting", key, known.stream().map(Knob::key).toList());
        }
        if (matches.size() > 1) {
            throw new InputException("'" + key + "' could be " + matches.get(0).key() + " or "
                    + matches.get(1).key() + "; write which");
        }
        return matches.get(0);
    }

    /** Whether {@link #parse} would read this key as a world's or learner's type. */
    static boolean namesType(String key) {
        return key.matches("(?i)(world|learner)(\\.type)?");
    }

    /** Such as {@code world.size}. */
    public String key() {
        return role.key() + "." + setting;
    }

    /** Such as {@code size}, or {@code world} for the world's type. */
    public String shortKey() {
        return isType() ? role.key() : setting;
    }

    public boolean isType() {
        return setting.equals(TYPE);
    }

    public boolean appliesTo(RobotSpec robot) {
        return isType() || settingOf(robot).isPresent();
    }

    boolean takesList(RobotSpec robot) {
        return settingOf(robot)
                .filter(known -> known.kind() == Setting.Kind.LIST)
                .isPresent();
    }

    /** The robot's value, given or default, in its {@link Spelling}; nothing if it has none. */
    public Optional<String> valueFor(RobotSpec robot) {
        Part part = robot.part(role);
        if (isType()) {
            return Optional.of(part.type());
        }
        return settingOf(robot)
                .flatMap(known -> Optional.ofNullable(part.typed().get(setting))
                        .or(known::defaultText)
                        .map(typed -> Spelling.of(known, typed)));
    }

    /** The robot with this value, or as it was if it has no such setting. A new type keeps the settings it shares. */
    public RobotSpec turn(RobotSpec robot, String value) {
        Part part = robot.part(role);
        if (isType()) {
            String type = role.typeName(value);
            Map<String, List<String>> shared = new LinkedHashMap<>(part.typed());
            shared.keySet().removeIf(name -> role.findSetting(type, name).isEmpty());
            return robot.with(role, new Part(type, shared));
        }
        return settingOf(robot)
                .map(known -> robot.with(role, part.with(setting, Spelling.read(known, value))))
                .orElse(robot);
    }

    private Optional<Setting<?>> settingOf(RobotSpec robot) {
        return role.settings(robot.part(role).type()).stream()
                .filter(known -> known.name().equals(setting))
                .findFirst();
    }

    /** The types, and every setting that any of these robots has. */
    public static List<Knob> knownTo(Collection<RobotSpec> robots) {
        List<Knob> knobs = new ArrayList<>();
        for (Role role : Role.values()) {
            knobs.add(new Knob(role, TYPE));
            robots.stream()
                    .map(robot -> robot.part(role).type())
                    .distinct()
                    .flatMap(type -> role.settings(type).stream())
                    .map(setting -> new Knob(role, setting.name()))
                    .distinct()
                    .forEach(knobs::add);
        }
        return knobs;
    }
}
