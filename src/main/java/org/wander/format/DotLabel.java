package org.wander.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** A DOT label as written, and the ways in which tools put transitions and outputs into one. */
record DotLabel(String text, boolean isHtml) {
    static final DotLabel NONE = new DotLabel("", false);

    private static final Pattern LINE_TAG = Pattern.compile("(?i)<br\\b[^<>]*>|</tr\\s*>");
    private static final Pattern SLASH_CELL = Pattern.compile("(?i)<td\\b[^<>]*>\\s*/\\s*</td\\s*>");
    private static final Pattern TAG = Pattern.compile("<[^<>]*>");

    /** An action and the reading that follows it. */
    record Move(String action, String output) {}

    /** The two halves of a Moore state's label. */
    record State(String name, String output) {}

    boolean isBlank() {
        return text.isBlank();
    }

    String keyword() {
        return text.strip().toLowerCase(Locale.ROOT);
    }

    /** The whole label on one line. */
    String plain() {
        return DotText.unescape(String.join(" ", lines()));
    }

    /** The actions of an edge that has no outputs. */
    List<String> actions() {
        return lines().stream().flatMap(line -> actionsIn(line).stream()).toList();
    }

    /** The transitions of a Mealy edge, or none if the label does not divide into actions and outputs. */
    List<Move> moves() {
        List<String> lines = lines();
        List<List<String>> halves =
                lines.stream().map(line -> DotText.split(line, '/', 2)).toList();
        if (halves.stream().anyMatch(pair -> pair.size() < 2 || pair.getFirst().isBlank())) {
            boolean breakDivides =
                    isHtml && halves.size() > 1 && halves.getFirst().size() < 2 && !startsWithSlash(lines);
            halves = List.of(
                    breakDivides
                            ? List.of(lines.getFirst(), String.join(" ", lines.subList(1, lines.size())))
                            : DotText.split(String.join(" ", lines), '/', 2));
        }
        List<Move> moves = new ArrayList<>();
        for (List<String> pair : halves) {
            if (pair.size() == 2) {
                String output = DotText.unescape(pair.get(1));
                actionsIn(pair.get(0)).forEach(action -> moves.add(new Move(action, output)));
            }
        }
        return moves;
    }

    /** A Moore state's label: the record {@code name | output}, with or without braces, or {@code name / output}. */
    Optional<State> state() {
        String line = String.join(" ", lines()).strip();
        String fields = line.startsWith("{") && line.endsWith("}") ? line.substring(1, line.length() - 1) : line;
        List<String> byBar = DotText.split(fields, '|', 2);
        List<String> bySlash = DotText.split(fields, '/', 2);
        List<String> halves = byBar.get(0).length() < bySlash.get(0).length() ? byBar : bySlash;
        return halves.size() < 2
                ? Optional.empty()
                : Optional.of(new State(DotText.unescape(halves.get(0)), DotText.unescape(halves.get(1))));
    }

    private static boolean startsWithSlash(List<String> lines) {
        return lines.get(1).startsWith("/");
    }

    private List<String> actionsIn(String part) {
        return (isHtml ? DotText.split(part, '|') : List.of(part))
                .stream().map(DotText::unescape).toList();
    }

    /** The lines that are not blank, escaped as in a quoted label. */
    private List<String> lines() {
        List<String> lines = isHtml
                ? Arrays.stream(LINE_TAG.split(text)).map(DotLabel::withoutTags).toList()
                : DotText.lines(text);
        return lines.stream().map(String::strip).filter(line -> !line.isEmpty()).toList();
    }

    /** In a table, a slash with a cell to itself is the one that divides. */
    private static String withoutTags(String html) {
        String[] sides = SLASH_CELL.split(html.replace("\\", "\\\\"), 2);
        Arrays.setAll(sides, i -> TAG.matcher(sides[i]).replaceAll("").replaceAll("\\s+", " "));
        return sides.length == 2 ? sides[0].replace("/", "\\/") + "/" + sides[1] : sides[0];
    }
}
