package org.wander.format;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.wander.model.ControlledGraph;
import org.wander.model.Costs;
import org.wander.model.Guard;
import org.wander.model.InputException;
import org.wander.model.Interner;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.Parts;
import org.wander.model.Renaming;
import org.wander.model.UpdateGraph;
import org.wander.text.Words;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;

/**
 * Reads model.json as a stream. A first pass checks the syntax and measures the lists. The keys can then be read in
 * the order that checking them needs, whatever their order in the file.
 */
final class ModelJsonReader {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private final Source source;
    private final Map<String, Integer> lengths = new HashMap<>();
    private final Interner<String> values = new Interner<>();

    private boolean isPart;

    /** Reads the JSON value whose first token the parser is at. */
    private interface Part {
        void read(JsonParser parser);
    }

    ModelJsonReader(Source source) {
        this.source = source;
    }

    LabelledModel read() {
        try {
            measure();
            if (lengths.containsKey("format")) {
                readKey("format", this::checkFormat);
            }
            StringBuilder kind = new StringBuilder();
            readKey("kind", parser -> kind.append(parser.getString()));
            List<String> actions = names("actions");
            List<String> sensors = names("sensors");
            Model model = switch (kind.toString().strip().toLowerCase(Locale.ROOT)) {
                case MealyMachine.KIND -> machine(actions.size(), sensors.size());
                case UpdateGraph.KIND -> graph(actions.size(), sensors.size());
                case ControlledGraph.KIND -> controlled(actions.size(), sensors.size());
                case Parts.KIND -> parts(actions, sensors);
                default ->
                    throw source.error("'kind' must be 'mealy', 'update-graph', 'controller' or 'parts', not "
                            + Words.quoted(kind.toString()));
            };
            return new LabelledModel(model, actions, sensors, values.items(), costs(actions.size()));
        } catch (StreamConstraintsException _) {
            throw source.error("the JSON is nested too deeply, or holds too long a text or number");
        } catch (UnexpectedEndOfInputException e) {
            throw source.error(e.getLocation().getLineNr(), "the file ends before the model does");
        } catch (JacksonException e) {
            String cause = e.getOriginalMessage().replaceFirst("(?s) \\((for|start marker) .*|: enable .*", "");
            throw source.error(e.getLocation().getLineNr(), "this is not valid JSON: " + cause);
        }
    }

    private void measure() {
        try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), source.text())) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw source.error("a model is a JSON object, which starts with '{'");
            }
            for (String key = parser.nextName(); key != null; key = parser.nextName()) {
                int length = 0;
                if (parser.nextToken() == JsonToken.START_ARRAY) {
                    for (; parser.nextToken() != JsonToken.END_ARRAY; length++) {
                        parser.skipChildren();
                    }
                }
                parser.skipChildren();
                lengths.put(key, length);
            }
            if (parser.nextToken() != null) {
                throw source.error(parser.currentTokenLocation().getLineNr(), "there is more text after the model");
            }
        }
    }

    private void checkFormat(JsonParser parser) {
        if (!parser.currentToken().isNumeric() || parser.getDoubleValue() < 1) {
            throw mismatch(parser, "a version number such as " + ModelJson.FORMAT);
        }
        if (parser.getDoubleValue() > ModelJson.FORMAT) {
            throw source.newerFormat(parser.getString(), Integer.toString(ModelJson.FORMAT));
        }
    }

    private Costs costs(int actionCount) {
        IntArrayList reset = IntArrayList.of(UNKNOWN);
        IntArrayList prices = new IntArrayList();
        if (lengths.containsKey("reset")) {
            readKey("reset", orUnknown(index(actionCount, reset), 1, reset));
        }
        if (lengths.containsKey("costs")) {
            readKey("costs", list(actionCount, "action", whole(1, Costs.MAX_PRICE, prices)));
        }
        return new Costs(prices, reset.topInt());
    }

    private MealyMachine machine(int actionCount, int sensorCount) {
        int size = length("next");
        source.checkSize((long) size * actionCount);
        source.checkSize((long) size * actionCount * sensorCount);
        IntArrayList current = new IntArrayList();
        IntArrayList targets = new IntArrayList();
        IntArrayList outputs = new IntArrayList();
        readKey("current", orUnknown(index(size, current), 1, current));
        Part target = orUnknown(index(size, targets), 1, targets);
        readKey("next", list(size, "state", list(actionCount, "action", target)));
        Part reading = orUnknown(list(sensorCount, "sensor", value(outputs)), sensorCount, outputs);
        readKey("output", list(size, "state", list(actionCount, "action", reading)));
        if (lengths.getOrDefault("possible", 0) > 0) {
            current.rem(UNKNOWN);
            readKey("possible", list(length("possible"), "state", index(size, current)));
        }
        return new MealyMachine(actionCount, sensorCount, targets.toIntArray(), outputs.toIntArray(), UNKNOWN)
                .inOneOf(IntArrayList.toList(current.intStream().distinct()));
    }

    private UpdateGraph graph(int actionCount, int sensorCount) {
        int size = length("values");
        source.checkSize((long) size * actionCount);
        IntArrayList sensorClasses = new IntArrayList();
        IntArrayList updates = new IntArrayList();
        IntArrayList current = new IntArrayList();
        readKey("sensorClass", list(sensorCount, "sensor", index(size, sensorClasses)));
        Part update = orUnknown(index(size, updates), 1, updates);
        readKey("update", list(actionCount, "action", list(size, "class", update)));
        readKey("values", list(size, "class", value(current)));
        int[][] sources = new int[actionCount][size];
        for (int action = 0; action < actionCount; action++) {
            updates.getElements(action * size, sources[action], 0, size);
        }
        return new UpdateGraph(sources, sensorClasses.toIntArray(), current.toIntArray());
    }

    private ControlledGraph controlled(int actionCount, int sensorCount) {
        int states = length("classes");
        source.checkSize((long) states * actionCount * sensorCount);
        IntArrayList counts = new IntArrayList();
        IntArrayList current = new IntArrayList();
        IntArrayList targets = new IntArrayList();
        readKey("classes", list(states, "state", whole(0, MachineFiles.MAX_TRANSITIONS, counts)));
        readKey("current", orUnknown(index(states, current), 1, current));
        readKey(
                "next",
                list(states, "state", list(actionCount, "action", orUnknown(index(states, targets), 1, targets))));
        IntUnaryOperator classesOf = state -> state == UNKNOWN ? 0 : counts.getInt(state);
        source.checkSize(targets.intStream().mapToLong(classesOf::applyAsInt).sum());
        IntArrayList held = new IntArrayList();
        readKey("values", list(classesOf.applyAsInt(current.getInt(0)), "class", value(held)));
        List<IntArrayList> sources =
                Stream.generate(IntArrayList::new).limit(targets.size()).toList();
        for (String key : List.of("output", "update")) {
            int[] read = {0};
            readKey(key, list(states, "state", list(actionCount, "action", parser -> {
                int t = read[0]++;
                Part entry = sourceAmong(counts.getInt(t / actionCount), sources.get(t));
                (key.equals("output")
                                ? list(sensorCount, "sensor", entry)
                                : list(classesOf.applyAsInt(targets.getInt(t)), "class", entry))
                        .read(parser);
            })));
        }
        return new ControlledGraph(
                actionCount,
                sensorCount,
                targets.toIntArray(),
                counts.toIntArray(),
                sources.stream().map(IntArrayList::toIntArray).toArray(int[][]::new),
                current.getInt(0),
                held.toIntArray());
    }

    /** A number is a class, and anything else a constant. */
    private Part sourceAmong(int classes, IntArrayList into) {
        return parser -> {
            if (parser.currentToken().isNumeric()) {
                index(classes, into).read(parser);
            } else {
                value(into).read(parser);
                into.push(ControlledGraph.constant(into.popInt()));
            }
        };
    }

    private Parts parts(List<String> actions, List<String> sensors) {
        if (isPart) {
            throw source.error("a part cannot have parts of its own; list them beside it");
        }
        IntArrayList held = new IntArrayList();
        readKey("held", list(sensors.size(), "sensor", value(held)));
        List<Parts.Part> parts = new ArrayList<>();
        Set<IntList> given = new HashSet<>();
        readKey("parts", list(length("parts"), "part", parser -> {
            ModelJsonReader reader = inner(parser, "part " + (parts.size() + 1));
            LabelledModel own = reader.read();
            own.values().forEach(values::id);
            Parts.Part part = new Parts.Part(
                    Renaming.of(own, own.actions(), own.sensors(), values.items()),
                    IntArrayList.toList(own.actions().stream().mapToInt(actions::indexOf)),
                    IntArrayList.toList(own.sensors().stream().mapToInt(sensors::indexOf)));
            if (part.actions().contains(UNKNOWN) || part.sensors().contains(UNKNOWN)) {
                throw error(parser, "has an action or a sensor that the whole model lacks");
            }
            if (!part.actions()
                    .intStream()
                    .allMatch(action ->
                            part.sensors().intStream().allMatch(sensor -> given.add(IntList.of(action, sensor))))) {
                throw error(parser, "has both an action and a sensor in common with an earlier part");
            }
            parts.add(part);
        }));
        List<Guard> guards = new ArrayList<>();
        if (lengths.containsKey("guards")) {
            readKey(
                    "guards",
                    list(
                            lengths.getOrDefault("guards", 0),
                            "guard",
                            parser -> guards.add(inner(parser, "guard " + (guards.size() + 1))
                                    .guard(parts, values))));
        }
        return new Parts(actions.size(), parts, held.toIntArray()).withGuards(guards);
    }

    /** A reader of the object that the parser is at. */
    private ModelJsonReader inner(JsonParser parser, String name) {
        if (parser.currentToken() != JsonToken.START_OBJECT) {
            throw mismatch(parser, "an object");
        }
        int start = (int) parser.currentTokenLocation().getCharOffset();
        int end = (int) parser.skipChildren().currentLocation().getCharOffset();
        ModelJsonReader reader = new ModelJsonReader(
                new Source(source.name() + ", " + name, source.text().substring(start, end)));
        reader.isPart = true;
        return reader;
    }

    private Guard guard(List<Parts.Part> parts, Interner<String> valuesOfWhole) {
        measure();
        List<Guard.Place> places = new ArrayList<>();
        IntArrayList numbers = new IntArrayList();
        IntArrayList read = new IntArrayList();
        readKey("at", place(parts, places));
        Guard.Place at = places.removeFirst();
        MealyMachine machine = (MealyMachine) parts.get(at.part()).model();
        readKey("blockers", list(length("blockers"), "blocker", place(parts, places)));
        readKey("action", index(machine.actionCount(), numbers));
        readKey("atLeast", whole(1, places.size(), numbers));
        readKey("reading", list(machine.sensorCount(), "sensor", value(read)));
        IntList reading = IntArrayList.toList(read.intStream()
                .filter(value -> value != UNKNOWN)
                .map(value -> valuesOfWhole.id(values.items().get(value))));
        if (reading.size() < read.size() || !Guard.showsNoMove(machine, numbers.getInt(0), reading)) {
            throw source.error("'reading' must be known, and unlike any with which the action moves the part");
        }
        return new Guard(at, numbers.getInt(0), reading, Set.copyOf(places), numbers.getInt(1));
    }

    private Part place(List<Parts.Part> parts, List<Guard.Place> into) {
        return parser -> {
            IntArrayList pair = new IntArrayList();
            list(
                            2,
                            "of a part and its state",
                            entry -> index(
                                            pair.isEmpty()
                                                    ? parts.size()
                                                    : parts.get(pair.getInt(0))
                                                            .model()
                                                            .size(),
                                            pair)
                                    .read(entry))
                    .read(parser);
            if (!(parts.get(pair.getInt(0)).model() instanceof MealyMachine)) {
                throw error(parser, "must name a part of the kind 'mealy'");
            }
            into.add(new Guard.Place(pair.getInt(0), pair.getInt(1)));
        };
    }

    private List<String> names(String key) {
        Interner<String> names = new Interner<>();
        readKey(key, list(length(key), "name", parser -> {
            if (!parser.currentToken().isScalarValue() || parser.currentToken() == JsonToken.VALUE_NULL) {
                throw mismatch(parser, "a name in quotes");
            }
            if (names.find(parser.getString()) != UNKNOWN) {
                throw error(parser, "repeats the name " + Words.quoted(parser.getString()));
            }
            names.id(parser.getString());
        }));
        return names.items();
    }

    private int length(String key) {
        require(key);
        int length = lengths.getOrDefault(key, 0);
        if (length == 0) {
            throw source.error("'" + key + "' must be a list with at least one entry");
        }
        return length;
    }

    private void require(String key) {
        if (!lengths.containsKey(key)) {
            throw source.error("this is not a whole model: it has no '" + key + "'");
        }
    }

    private void readKey(String key, Part part) {
        require(key);
        try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), source.text())) {
            parser.nextToken();
            while (!key.equals(parser.nextName())) {
                parser.nextToken();
                parser.skipChildren();
            }
            parser.nextToken();
            part.read(parser);
        }
    }

    private Part list(int length, String unit, Part item) {
        return parser -> {
            if (parser.currentToken() != JsonToken.START_ARRAY) {
                throw mismatch(parser, "a list with an entry for each " + unit);
            }
            int count = 0;
            for (; parser.nextToken() != JsonToken.END_ARRAY; count++) {
                if (count < length) {
                    item.read(parser);
                }
                parser.skipChildren();
            }
            if (count != length) {
                throw error(parser, "must have an entry for each " + unit + ": " + length + ", not " + count);
            }
        };
    }

    /** The part, or else a null that stands for {@code count} unknowns. */
    private static Part orUnknown(Part part, int count, IntArrayList into) {
        return parser -> {
            if (parser.currentToken() != JsonToken.VALUE_NULL) {
                part.read(parser);
                return;
            }
            for (int i = 0; i < count; i++) {
                into.add(UNKNOWN);
            }
        };
    }

    private Part index(int size, IntArrayList into) {
        return whole(0, size - 1, into);
    }

    private Part whole(int least, int most, IntArrayList into) {
        return parser -> {
            double number = parser.currentToken().isNumeric() ? parser.getDoubleValue() : UNKNOWN;
            if (number < least || number > most || number != Math.rint(number)) {
                throw mismatch(parser, "a whole number from " + least + " to " + most);
            }
            into.add((int) number);
        };
    }

    private Part value(IntArrayList into) {
        Part known = parser -> {
            if (!parser.currentToken().isScalarValue()) {
                throw mismatch(parser, "a value in quotes, or null");
            }
            into.add(values.id(parser.getString()));
        };
        return orUnknown(known, 1, into);
    }

    private InputException mismatch(JsonParser parser, String expected) {
        String found = switch (parser.currentToken()) {
            case START_ARRAY -> "a list";
            case START_OBJECT -> "an object";
            case VALUE_STRING -> "the text " + Words.quoted(parser.getString());
            default -> parser.getString();
        };
        return error(parser, "must be " + expected + ", not " + found);
    }

    /** An error about the value that the parser is at, which it names as in {@code next[3][1]}. */
    private InputException error(JsonParser parser, String cause) {
        String path = parser.streamReadContext().pathAsPointer().toString();
        String place = path.substring(1).replaceAll("/(\\d+)", "[$1]");
        return source.error(parser.currentTokenLocation().getLineNr(), "'" + place + "' " + cause);
    }
}
