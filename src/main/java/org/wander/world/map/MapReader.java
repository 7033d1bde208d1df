package org.wander.world.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.wander.model.InputException;
import org.wander.text.Words;
import org.wander.world.Pose;
import org.wander.world.Pose.Heading;

/** Reads a map that is drawn in text, a letter to a square. */
public final class MapReader {
    private static final int MAX_SIDE = 200;
    private static final Map<Character, Heading> ROBOTS =
            Map.of('@', Heading.NORTH, '^', Heading.NORTH, '>', Heading.EAST, 'v', Heading.SOUTH, '<', Heading.WEST);

    private MapReader() {}

    /** The name is for messages. Blank lines, a common margin and blanks at the ends of lines do not count. */
    public static Scene read(String name, String text) {
        List<String> lines =
                text.replace("\uFEFF", "").lines().map(String::stripTrailing).toList();
        int margin = lines.stream()
                .filter(line -> !line.isEmpty())
                .mapToInt(line -> line.length() - line.stripLeading().length())
                .min()
                .orElse(0);
        List<List<Square>> rows = new ArrayList<>();
        Pose start = null;
        for (int line = 0; line < lines.size(); line++) {
            List<Square> row = new ArrayList<>();
            for (int column = margin; column < lines.get(line).length(); column++) {
                String place = name + ", line " + (line + 1) + ", column " + (column + 1) + ": ";
                int letter = lines.get(line).codePointAt(column);
                Heading heading = ROBOTS.get(Character.toLowerCase((char) letter));
                if (Math.max(row.size(), rows.size()) == MAX_SIDE) {
                    throw new InputException(place + "a map may be at most " + MAX_SIDE + " squares wide and high");
                }
                if (heading != null && start != null) {
                    throw new InputException(place + "this is a second robot, and a map has one");
                }
                start = heading == null ? start : new Pose(row.size(), rows.size(), heading);
                row.add(
                        heading != null
                                ? Square.FLOOR
                                : Square.of(letter)
                                        .orElseThrow(() -> new InputException(place
                                                + (letter == '\t' ? "a tab" : Words.quoted(Character.toString(letter)))
                                                + " is not one of: " + Square.legend()
                                                + ", and @ ^ > v < for the robot")));
            }
            if (!row.isEmpty()) {
                rows.add(List.copyOf(row));
            }
        }
        if (start == null) {
            throw new InputException(name + " has no robot; mark its square with one of @ ^ > v <");
        }
        return new Scene(List.copyOf(rows), Map.of(), start, 0);
    }
}
