package org.wander.world.map;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.wander.world.Pose;
import org.wander.world.Pose.Heading;

/**
 * A map at one moment.
 *
 * @param rows the map as it was drawn; everything beyond it is wall
 * @param changes the squares that are no longer as drawn
 * @param keys how many the robot holds
 */
public record Scene(List<List<Square>> rows, Map<Place, Square> changes, Pose pose, int keys) {
    /** Columns count to the east and rows to the south, both from 0. */
    public record Place(int column, int row) {
        Place toward(Heading heading) {
            return new Place(column + heading.east(), row + heading.south());
        }
    }

    public Place place() {
        return new Place(pose.column(), pose.row());
    }

    public Square at(Place place) {
        return changes.getOrDefault(place, asDrawn(place));
    }

    private Square asDrawn(Place place) {
        boolean isInside = place.row() >= 0
                && place.row() < rows.size()
                && place.column() >= 0
                && place.column() < rows.get(place.row()).size();
        return isInside ? rows.get(place.row()).get(place.column()) : Square.WALL;
    }

    Scene facing(Heading heading) {
        return new Scene(rows, changes, new Pose(pose.column(), pose.row(), heading), keys);
    }

    /** A step picks up a key, uses one up on a door, or pushes a box onto plain floor. */
    Scene stepped(Heading heading) {
        Place next = place().toward(heading);
        Place beyond = next.toward(heading);
        return switch (at(next)) {
            case WALL -> this;
            case KEY -> with(next, Square.FLOOR).movedTo(next, keys + 1);
            case DOOR -> keys == 0 ? this : with(next, Square.FLOOR).movedTo(next, keys - 1);
            case BOX ->
                at(beyond) == Square.FLOOR
                        ? with(next, Square.FLOOR).with(beyond, Square.BOX).movedTo(next, keys)
                        : this;
            default -> movedTo(next, keys);
        };
    }

    /** Paints a blank square under the robot, or wipes a painted one. */
    Scene painted() {
        return switch (at(place())) {
            case BLANK -> with(place(), Square.PAINTED);
            case PAINTED -> with(place(), Square.BLANK);
            default -> this;
        };
    }

    private Scene movedTo(Place place, int keysHeld) {
        return new Scene(rows, changes, new Pose(place.column(), place.row(), pose.heading()), keysHeld);
    }

    private Scene with(Place place, Square square) {
        Map<Place, Square> changed = new HashMap<>(changes);
        changed.compute(place, (_, before) -> square == asDrawn(place) ? null : square);
        return new Scene(rows, Map.copyOf(changed), pose, keys);
    }

    /** Leaves out the rows, which are the same in every scene of a world, and mixes each change well, as sums of them would collide. */
    @Override
    public int hashCode() {
        int ofChanges = changes.entrySet().stream()
                .mapToInt(change -> HashCommon.murmurHash3(
                        Objects.hash(change.getKey(), change.getValue().name())))
                .sum();
        return Objects.hash(
                ofChanges,
                HashCommon.mix(pose.column()),
                pose.row(),
                pose.heading().name(),
                keys);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Scene scene
                && pose.equals(scene.pose)
                && keys == scene.keys
                && changes.equals(scene.changes)
                && rows.equals(scene.rows);
    }
}
