package org.wander.store;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.wander.learn.Faults;
import org.wander.learn.Findings;
import org.wander.model.InputException;
import org.wander.sim.Expenses;
import org.wander.sim.RobotResult;
import org.wander.sim.Status;
import org.wander.sim.Trust;

/** A run's {@code summary.json}. */
public final class SummaryFile {
    public static final String NAME = "summary.json";

    private static final int FORMAT = 1;
    private static final JsonFactory JSON = new JsonFactory();

    private SummaryFile() {}

    public static void write(Path folder, RunSummary summary) throws IOException {
        write(folder, summary, status -> status);
    }

    private static void write(Path folder, RunSummary summary, UnaryOperator<Status> stated) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = JSON.createGenerator(bytes).useDefaultPrettyPrinter()) {
            json.writeStartObject();
            json.writeNumberField("format", FORMAT);
            json.writeNumberField("seed", summary.seed());
            json.writeStringField("command", summary.command());
            json.writeStringField("scenario", summary.scenario());
            json.writeArrayFieldStart("robots");
            for (RobotResult robot : summary.robots()) {
                writeRobot(json, robot, stated.apply(robot.status()));
            }
            json.writeEndArray();
            json.writeEndObject();
            json.writeRaw('\n');
        }
        AtomicFiles.write(folder.resolve(NAME), bytes.toByteArray());
    }

    /** Says in the summary, if there is one, that its robots are no longer running. */
    public static void markInterrupted(Path folder) throws IOException {
        if (Files.exists(folder.resolve(NAME))) {
            write(folder, read(folder), status -> status == Status.RUNNING ? Status.INTERRUPTED : status);
        }
    }

    /** A folder that holds no run, or a damaged file, is an {@link InputException}. */
    public static RunSummary read(Path folder) {
        Path file = folder.resolve(NAME);
        if (!Files.isRegularFile(file)) {
            String cause = Files.exists(folder) ? "not a run's folder, as it has no " + NAME : "no such folder";
            throw new InputException(folder + ": " + cause);
        }
        try (JsonParser json = JSON.createParser(file.toFile())) {
            JsonObject summary = JsonObject.parse(json);
            long format = summary.get("format", Long.class);
            if (format != FORMAT) {
                throw new InputException(file + ": has format " + format + ", and this Wander reads format " + FORMAT);
            }
            List<RobotResult> robots = new ArrayList<>();
            for (JsonObject robot : summary.list("robots", JsonObject.class)) {
                robots.add(readRobot(robot));
            }
            return new RunSummary(
                    summary.get("seed", Long.class),
                    summary.get("command", String.class),
                    summary.get("scenario", String.class),
                    robots);
        } catch (JsonProcessingException e) {
            String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
            throw new InputException(file + line + ": damaged: not a complete JSON object", e);
        } catch (IllegalArgumentException e) {
            throw new InputException(file + ": damaged: " + e.getMessage(), e);
        } catch (IOException e) {
            throw new InputException(file + ": cannot be read: " + e.getMessage(), e);
        }
    }

    private static void writeRobot(JsonGenerator json, RobotResult robot, Status status) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", robot.name());
        json.writeStringField("world", robot.world());
        json.writeStringField("learner", robot.learner());
        json.writeBooleanField("assisted", robot.assisted());
        json.writeStringField("status", status.label());
        json.writeStringField("trust", robot.trust().label());
        json.writeNumberField("ticks", robot.ticks());
        json.writeNumberField("rounds", robot.expenses().rounds());
        json.writeNumberField("cost", robot.expenses().cost());
        json.writeNumberField("resets", robot.expenses().resets());
        json.writePOJOField("exact", robot.exact());
        json.writePOJOField("exactAt", robot.exactAt());
        json.writeNumberField("accuracy", robot.accuracy());
        json.writeStringField("modelKind", robot.modelKind());
        json.writeNumberField("modelSize", robot.modelSize());
        json.writeNumberField("seconds", robot.seconds());
        writeFindings(json, robot.findings());
        writeList(json, "surprises", robot.surprises());
        writeList(json, "notes", robot.notes());
        if (!robot.wrongEdges().isEmpty()) {
            writeList(json, "wrongEdges", robot.wrongEdges());
        }
        if (robot.visits().isPresent()) {
            VisitsJson.write(json, robot.visits().get());
        }
        json.writeEndObject();
    }

    private static void writeFindings(JsonGenerator json, Findings findings) throws IOException {
        json.writeStringField("evidence", findings.evidence());
        json.writeNumberField("noise", findings.noise());
        json.writeNumberField("slips", findings.slips());
        json.writeNumberField("jumps", findings.faults().jumped());
        json.writeObjectFieldStart("counts");
        for (Map.Entry<String, Long> count : findings.counts().entrySet()) {
            json.writeNumberField(count.getKey(), count.getValue());
        }
        json.writeEndObject();
    }

    private static void writeList(JsonGenerator json, String key, List<?> items) throws IOException {
        json.writeArrayFieldStart(key);
        for (Object item : items) {
            json.writePOJO(item);
        }
        json.writeEndArray();
    }

    private static RobotResult readRobot(JsonObject robot) {
        Status status = named("status", robot.get("status", String.class), Status.values(), Status::label);
        String trust = robot.getOrNull("trust", String.class);
        Trust ifNotStated = status == Status.CONVERGED ? Trust.PASSED : Trust.UNFINISHED;
        return new RobotResult(
                robot.get("name", String.class),
                robot.get("world", String.class),
                robot.get("learner", String.class),
                robot.get("assisted", Boolean.class),
                status,
                robot.get("ticks", Long.class),
                robot.getOrNull("exact", Boolean.class),
                robot.getOrNull("exactAt", Long.class),
                robot.number("accuracy"),
                robot.get("modelKind", String.class),
                (int) robot.number("modelSize"),
                robot.number("seconds"),
                readFindings(robot),
                robot.list("surprises", Long.class),
                robot.list("notes", String.class),
                trust == null ? ifNotStated : named("trust", trust, Trust.values(), Trust::label),
                robot.keys().contains("rounds")
                        ? new Expenses(
                                robot.get("rounds", Long.class),
                                robot.get("cost", Long.class),
                                robot.get("resets", Long.class))
                        : Expenses.plain(robot.get("ticks", Long.class)),
                robot.keys().contains("wrongEdges")
                        ? robot.list("wrongEdges", Long.class).stream()
                                .map(Long::intValue)
                                .toList()
                        : List.of(),
                VisitsJson.read(robot));
    }

    private static Findings readFindings(JsonObject robot) {
        JsonObject stored = robot.get("counts", JsonObject.class);
        Map<String, Long> counts = new TreeMap<>();
        for (String name : stored.keys()) {
            counts.put(name, stored.get(name, Long.class));
        }
        double jumps = robot.keys().contains("jumps") ? robot.number("jumps") : 0;
        return new Findings(
                robot.get("evidence", String.class),
                new Faults(robot.number("noise"), robot.number("slips"), jumps),
                counts);
    }

    private static <T> T named(String kind, String label, T[] choices, Function<T, String> labelOf) {
        return Arrays.stream(choices)
                .filter(choice -> labelOf.apply(choice).equals(label))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("\"" + label + "\" is not a " + kind));
    }
}
