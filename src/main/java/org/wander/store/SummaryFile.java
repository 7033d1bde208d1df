package org.wander.store;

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
import org.wander.text.Json;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultPrettyPrinter;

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
        AtomicFiles.write(folder.resolve(NAME), Json.document(new DefaultPrettyPrinter(), json -> {
            json.writeStartObject();
            json.writeNumberProperty("format", FORMAT);
            json.writeNumberProperty("seed", summary.seed());
            json.writeStringProperty("command", summary.command());
            json.writeStringProperty("scenario", summary.scenario());
            json.writeArrayPropertyStart("robots");
            for (RobotResult robot : summary.robots()) {
                writeRobot(json, robot, stated.apply(robot.status()));
            }
            json.writeEndArray();
            json.writeEndObject();
        }));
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
        try (JsonParser json = JSON.createParser(ObjectReadContext.empty(), file.toFile())) {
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
        } catch (JacksonIOException e) {
            throw new InputException(file + ": cannot be read: " + e.getOriginalMessage(), e);
        } catch (JacksonException e) {
            String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
            throw new InputException(file + line + ": damaged: not a complete JSON object", e);
        } catch (IllegalArgumentException e) {
            throw new InputException(file + ": damaged: " + e.getMessage(), e);
        }
    }

    private static void writeRobot(JsonGenerator json, RobotResult robot, Status status) {
        json.writeStartObject();
        json.writeStringProperty("name", robot.name());
        json.writeStringProperty("world", robot.world());
        json.writeStringProperty("learner", robot.learner());
        json.writeBooleanProperty("assisted", robot.assisted());
        json.writeStringProperty("status", status.label());
        json.writeStringProperty("trust", robot.trust().label());
        json.writeNumberProperty("ticks", robot.ticks());
        json.writeNumberProperty("rounds", robot.expenses().rounds());
        json.writeNumberProperty("cost", robot.expenses().cost());
        json.writeNumberProperty("resets", robot.expenses().resets());
        json.writePOJOProperty("exact", robot.exact());
        json.writePOJOProperty("exactAt", robot.exactAt());
        json.writeNumberProperty("accuracy", robot.accuracy());
        json.writeStringProperty("modelKind", robot.modelKind());
        json.writeNumberProperty("modelSize", robot.modelSize());
        json.writeNumberProperty("seconds", robot.seconds());
        writeFindings(json, robot.findings());
        json.writePOJOProperty("surprises", robot.surprises());
        json.writePOJOProperty("notes", robot.notes());
        if (!robot.wrongEdges().isEmpty()) {
            json.writePOJOProperty("wrongEdges", robot.wrongEdges());
        }
        if (robot.visits().isPresent()) {
            VisitsJson.write(json, robot.visits().get());
        }
        json.writeEndObject();
    }

    private static void writeFindings(JsonGenerator json, Findings findings) {
        json.writeStringProperty("evidence", findings.evidence());
        json.writeNumberProperty("noise", findings.noise());
        json.writeNumberProperty("slips", findings.slips());
        json.writeNumberProperty("jumps", findings.faults().jumped());
        json.writePOJOProperty("counts", findings.counts());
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
