package org.wander.store;

import java.util.Optional;
import org.wander.sim.Visits;
import org.wander.sim.Visits.Visit;
import tools.jackson.core.JsonGenerator;

/** The {@code goal} of a robot in {@code summary.json}. */
final class VisitsJson {
    private VisitsJson() {}

    static void write(JsonGenerator json, Visits visits) {
        json.writeObjectPropertyStart("goal");
        json.writeStringProperty("readings", visits.goal());
        json.writeNumberProperty("count", visits.count());
        json.writeArrayPropertyStart("visits");
        for (Visit visit : visits.kept()) {
            json.writeStartObject();
            json.writeNumberProperty("number", visit.number());
            json.writeNumberProperty("tick", visit.tick());
            json.writeNumberProperty("moves", visit.moves());
            json.writePOJOProperty("shortest", visit.shortest());
            json.writePOJOProperty("randomWalker", visit.walker());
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
