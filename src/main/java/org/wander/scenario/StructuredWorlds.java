package org.wander.scenario;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.wander.model.InputException;
import org.wander.world.ModelWorld;
import org.wander.world.World;
import org.wander.world.structured.CombinedWorld;
import org.wander.world.structured.ValueWorlds;
import org.wander.world.structured.Workshop;

/** The worlds that are made of parts, or of a controller and values. */
public final class StructuredWorlds implements Plugin {
    private static final Setting<List<Part>> PARTS = Setting.worlds("parts", "The worlds to combine");
    private static final Setting<Integer> TIMES =
            Setting.integer("times", "How many of each part", 1, 1000).orElse("1");
    private static final Setting<String> WIRING = Setting.choice(
                    "wiring",
                    "One answer from the part addressed, a panel of all their sensors, or all driven at once",
                    List.of("switchboard", "panel", "views"))
            .orElse("switchboard");
    private static final Setting<List<Part>> PART =
            Setting.worlds("part", "The simulated world that the switch turns on and off");
    private static final Setting<Integer> CAPACITY =
            Setting.integer("size", "The most items that it holds", 1, 1000).orElse("12");
    private static final Setting<Integer> KEYS =
            Setting.integer("size", "Number of keys", 1, 200).orElse("5");
    private static final Setting<Integer> TILES =
            Setting.integer("size", "Tiles along each side", 2, 20).orElse("4");
    private static final Setting<Integer> SQUARES =
            Setting.integer("size", "Squares along each wall", 2, 20).orElse("5");

    private static final Setting<Integer> WORKERS =
            Setting.integer("size", "Number of workers", 1, 100).orElse("6");
    private static final Setting<Integer> TOOLS =
            Setting.integer("tools", "Number of tools that they share", 1, 100).orElse("1");

    @Override
    public List<WorldType> worlds() {
        return List.of(
                new WorldType(
                        "combined",
                        "Any worlds side by side, as one",
                        List.of(PARTS, TIMES, WIRING),
                        StructuredWorlds::combined),
                new WorldType(
                        "workshop",
                        "Workers who wait for each other's tools",
                        List.of(WORKERS, TOOLS),
                        (settings, random) -> new ModelWorld(Workshop.of(settings.get(WORKERS), settings.get(TOOLS)))),
                new WorldType("switched", "A world with a power switch", List.of(PART), StructuredWorlds::switched),
                new WorldType(
                        "queue",
                        "A bounded queue of three kinds of item",
                        List.of(CAPACITY),
                        (settings, random) -> new ModelWorld(ValueWorlds.buffer(settings.get(CAPACITY), false))),
                new WorldType(
                        "stack",
                        "A bounded stack of three kinds of item",
                        List.of(CAPACITY),
                        (settings, random) -> new ModelWorld(ValueWorlds.buffer(settings.get(CAPACITY), true))),
                new WorldType(
                        "store",
                        "Keys and values, with transactions",
                        List.of(KEYS),
                        (settings, random) -> new ModelWorld(ValueWorlds.store(settings.get(KEYS)))),
                new WorldType(
                        "sliding-puzzle",
                        "Numbered tiles that slide into a gap",
                        List.of(TILES),
                        (settings, random) -> new ModelWorld(ValueWorlds.slidingPuzzle(settings.get(TILES), random))),
                new WorldType(
                        "painted-room",
                        "A room with walls, whose squares can be painted",
                        List.of(SQUARES),
                        (settings, random) -> new ModelWorld(ValueWorlds.paintedRoom(settings.get(SQUARES), random))));
    }

    private static World create(Part part, Settings outer, UniformRandomProvider random) {
        Settings settings = new Settings(part.typed(), outer.files(), outer.folder());
        UniformRandomProvider own = new SplitMix64(random.nextLong());
        return Disturbances.apply(Types.world(part.type()).factory().create(settings, own), settings, own);
    }

    private static World combined(Settings settings, UniformRandomProvider random) {
        List<World> worlds = settings.get(PARTS).stream()
                .flatMap(part -> Collections.nCopies(settings.get(TIMES), part).stream())
                .map(part -> create(part, settings, random))
                .toList();
        return CombinedWorld.of(
                worlds, CombinedWorld.Wiring.valueOf(settings.get(WIRING).toUpperCase(Locale.ROOT)));
    }

    private static World switched(Settings settings, UniformRandomProvider random) {
        List<Part> parts = settings.get(PART);
        if (parts.size() == 1
                && create(parts.getFirst(), settings, random) instanceof ModelWorld inner
                && inner.truth().isFullyKnown()
                && !inner.actions().contains("power")) {
            return new ModelWorld(ValueWorlds.switched(inner.labelledTruth()));
        }
        throw new InputException(
                "'part' must be one built-in world or machine file, with nothing left to chance and no action 'power'");
    }
}
