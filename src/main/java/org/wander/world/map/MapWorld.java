package org.wander.world.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.wander.world.Pose.Heading;
import org.wander.world.RuleWorld;

/** A robot on a map. The action after it has reached the goal puts everything back as it was drawn. */
public final class MapWorld extends RuleWorld<Scene> {
    public static final List<String> SENSES = List.of("ahead", "left", "right", "behind", "here", "keys", "place");

    private static final List<String> TURNING = List.of("forward", "left", "right");
    private static final List<String> COMPASS = List.of("north", "east", "south", "west");

    /**
     * Makes the world that begins with a scene.
     *
     * @param byCompass whether the robot steps in four directions, or else turns and steps forward
     * @param senses some of {@link #SENSES}
     */
    public MapWorld(Scene start, boolean byCompass, List<String> senses) {
        super(
                actionsOf(start, byCompass),
                senses,
                start,
                (scene, action) -> scene.at(scene.place()) == Square.GOAL ? start : after(scene, action, start),
                scene -> senses.stream().map(sense -> read(scene, sense)).toList());
    }

    /** A box can be pushed to where it stays for ever, so a map that has one can be restarted. */
    private static List<String> actionsOf(Scene start, boolean byCompass) {
        Set<Square> used = start.rows().stream().flatMap(List::stream).collect(Collectors.toSet());
        List<String> actions = new ArrayList<>(byCompass ? COMPASS : TURNING);
        if (used.contains(Square.BLANK) || used.contains(Square.PAINTED)) {
            actions.add("paint");
        }
        if (used.contains(Square.BOX)) {
            actions.add("restart");
        }
        return actions;
    }

    private static Scene after(Scene scene, String action, Scene start) {
        Heading heading = scene.pose().heading();
        return switch (action) {
            case "restart" -> start;
            case "forward" -> scene.stepped(heading);
            case "left" -> scene.facing(heading.turned(-1));
            case "right" -> scene.facing(heading.turned(1));
            case "paint" -> scene.painted();
            default -> scene.stepped(Heading.valueOf(action.toUpperCase(Locale.ROOT)));
        };
    }

    private static String read(Scene scene, String sense) {
        return switch (sense) {
            case "here" -> scene.at(scene.place()).label();
            case "keys" -> Integer.toString(scene.keys());
            case "place" -> scene.pose().column() + "," + scene.pose().row();
            default -> {
                int rightTurns = List.of("ahead", "right", "behind", "left").indexOf(sense);
                yield scene.at(scene.place().toward(scene.pose().heading().turned(rightTurns)))
                        .label();
            }
        };
    }
}
