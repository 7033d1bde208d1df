package org.wander.scenario;

import java.util.List;
import org.wander.model.InputException;
import org.wander.world.World;
import org.wander.world.map.MapReader;
import org.wander.world.map.MapWorld;

/** The world that is drawn in text. */
public final class MapWorlds implements Plugin {
    private static final String SMALL_ROOM = ">.#g\n.rd.\nk.#*";

    private static final Setting<String> MAP =
            Setting.text("map", "The map, a letter to a square").optional();
    private static final Setting<String> PATH =
            Setting.file("path", "A file that holds the map").optional();
    private static final Setting<String> MOVES = Setting.choice(
                    "moves",
                    "Whether the robot turns and steps forward, or steps north, east, south and west",
                    List.of("turning", "compass"))
            .orElse("turning");
    private static final Setting<List<String>> SENSES = Setting.list(
                    "senses", "What the robot senses, of " + String.join(", ", MapWorld.SENSES))
            .orElse("ahead", "here");

    @Override
    public List<WorldType> worlds() {
        return List.of(new WorldType(
                "map",
                "Walls, colours, paint, keys, doors, boxes and a goal, drawn in text",
                List.of(MAP, PATH, MOVES, SENSES),
                (settings, random) -> map(settings)));
    }

    private static World map(Settings settings) {
        if (settings.find(MAP).isPresent() && settings.find(PATH).isPresent()) {
            throw new InputException("a map world takes 'map' or 'path', not both");
        }
        InputFile drawn = settings.find(PATH).isPresent()
                ? settings.file(PATH)
                : new InputFile("the map", settings.find(MAP).orElse(SMALL_ROOM));
        List<String> senses = settings.get(SENSES).stream()
                .map(typed -> Names.require("sense", typed, MapWorld.SENSES, name -> name))
                .distinct()
                .toList();
        return new MapWorld(
                MapReader.read(drawn.name(), drawn.text()), settings.get(MOVES).equals("compass"), senses);
    }
}
