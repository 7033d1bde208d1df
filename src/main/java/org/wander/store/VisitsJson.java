package org.wander.store;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Optional;
import org.wander.sim.Visits;
import org.wander.sim.Visits.Visit;

/** The {@code goal} of a robot in {@code summary.json}. */
final class VisitsJson {
    private VisitsJson() {}

    static void write(JsonGenerator json, Visits visits) throws IOException {
        json.writeObjectFieldStart("goal");
        json.writeStringField("readings", visits.goal());
        json.writeNumberField("count", visits.count());
        json.writeArrayFieldStart("visits");
        for (Visit visit : visits.kept()) {
            json.writeStartObject();
            json.writeNumberField("number", visit.number());
            json.writeNumberField("tick", visit.tick());
            json.writeNumberField("moves", visit.moves());
            json.writePOJOField("shortest", visit.shortest());
            json.writePOJOField("randomWalker", visit.walker());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    static Optional<Visits> read(JsonObject robot) {
        return Optional.ofNullable(robot.getOrNull("goal", JsonObject.class))
                .map(goal -> new Visits(
                        goal.get("readings", String.class),
                        goal.get("count", Long.class),
                        goal.list("visits", JsonObject.class).stream()
                                .map(VisitsJson::visit)
                                .toList()));
    }

    private static Visit visit(JsonObject visit) {
        return new Visit(
                visit.get("number", Long.class),
                visit.get("tick", Long.class),
                visit.get("moves", Long.class),
                visit.getOrNull("shortest", Long.class),
                visit.getOrNull("randomWalker", Long.class));
    }
}
