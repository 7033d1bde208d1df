package org.wander.world;

import static org.wander.text.Words.quoted;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.wander.model.InputException;
import org.wander.model.Interner;
import org.wander.model.Model;
import org.wander.text.Words;

/** A world made from a function that takes an action by name and says, in text, what the sensors then read. */
public class TextWorld implements Resumable, Maskable {
    /** The name of the sensor of a world that has only one and does not name it. */
    public static final String DEFAULT_SENSOR = "reading";

    static final int MAX_VALUES = 100_000;
    static final int MAX_CHARACTERS = 16_000_000;

    private final List<String> actions;
    private final List<String> sensors;
    private final Function<String, List<String>> answerer;
    private final Interner<String> values = new Interner<>();
    private final Set<Integer> ignored = ConcurrentHashMap.newKeySet();
    private Mask mask = Mask.NONE;
    private long characters;

    /**
     * @param answerer takes an action, and returns a value for each sensor
     * @throws InputException if there is no action or no sensor, or a name is repeated
     */
    public TextWorld(List<String> actions, List<String> sensors, Function<String, List<String>> answerer) {
        this.actions = distinct("action", actions);
        this.sensors = distinct("sensor", sensors);
        this.answerer = answerer;
    }

    /** A world with one sensor. */
    public static TextWorld of(List<String> actions, UnaryOperator<String> answerer) {
        return new TextWorld(
                actions, List.of(DEFAULT_SENSOR), action -> Collections.singletonList(answerer.apply(action)));
    }

    private static List<String> distinct(String kind, List<String> names) {
        if (names.isEmpty()) {
            throw new InputException("a world needs at least one " + kind);
        }
        Set<String> seen = new HashSet<>();
        for (String name : names) {
            if (!seen.add(name)) {
                throw new InputException("the " + kind + " " + quoted(name) + " is listed twice");
            }
        }
        return List.copyOf(names);
    }

    @Override
    public List<String> actions() {
        return actions;
    }

    @Override
    public List<String> sensors() {
        return sensors;
    }

    @Override
    public List<String> values() {
        return values.items();
    }

    @Override
    public void resumeValues(List<String> earlier) {
        if (Collections.indexOfSubList(earlier, values.items()) != 0) {
            throw new IllegalStateException("This world has already numbered some values otherwise");
        }
        earlier.forEach(this::number);
    }

    @Override
    public final void mask(Mask mask) {
        this.mask = mask;
    }

    @Override
    public void ignore(int sensor) {
        ignored.add(sensor);
    }

    @Override
    public void act(int action, int[] reading) {
        String name = actions.get(action);
        List<String> answer = answerTo(name);
        if (answer == null) {
            throw new WorldException("The answer to " + quoted(name) + " is null.");
        }
        if (answer.size() != sensors.size()) {
            throw new WorldException("The answer to " + quoted(name) + " has " + Words.count(answer.size(), "value")
                    + ", but the sensors " + sensors + " need " + sensors.size() + ": "
                    + quoted(String.join("\t", answer)));
        }
        for (int sensor = 0; sensor < answer.size(); sensor++) {
            String value = answer.get(sensor);
            if (value == null) {
                throw new WorldException("The answer to " + quoted(name) + " has a null value.");
            }
            reading[sensor] = number(ignored.contains(sensor) ? "?" : mask.apply(value));
        }
    }

    private @Nullable List<String> answerTo(String action) {
        try {
            return answerer.apply(action);
        } catch (WorldException explained) {
            throw explained;
        } catch (RuntimeException e) {
            throw new WorldException("The action " + quoted(action) + " failed: " + e, e);
        }
    }

    private int number(String value) {
        int known = values.find(value);
        if (known != Model.UNKNOWN) {
            return known;
        }
        if (values.size() == MAX_VALUES || characters + value.length() > MAX_CHARACTERS) {
            throw new WorldException("The world has given too many different values (the limit is "
                    + Words.number(MAX_VALUES) + ", with " + Words.number(MAX_CHARACTERS)
                    + " characters in all). The last was " + quoted(value)
                    + ". Hide times, counters and other parts that never repeat with 'mask'.");
        }
        characters += value.length();
        return values.id(value);
    }
}
