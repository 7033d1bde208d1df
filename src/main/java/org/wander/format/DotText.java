package org.wander.format;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/**
 * Names inside DOT labels. A backslash makes a separator an ordinary character, and Graphviz draws that character
 * alone. Characters that cannot be drawn are written by their code, as in Java.
 */
final class DotText {
    /** The characters that a backslash makes ordinary. */
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|([\\\\/|?{}<> ]))|&#?\\w{1,10};");

    private static final Pattern ENTITY = Pattern.compile("&#?\\w{1,10};");

    /** Other tools take a line break for part of a name, so only what Graphviz could not lay out is broken. */
    private static final int LINE_LENGTH = 1000;

    /** Graphviz refuses a quoted string of more than 16,384 bytes, but takes any number joined with '+'. */
    private static final int LINES_PER_STRING = 3;

    private DotText() {}

    /** The name as part of a label in which the given characters are separators. */
    static String escape(String name, String separators) {
        StringBuilder escaped = new StringBuilder();
        for (int at = 0; at < name.length(); at = name.offsetByCodePoints(at, 1)) {
            int c = name.codePointAt(at);
            boolean isAtEnd = at == 0 || at == name.length() - 1;
            if (c == '&' && startsEntity(name, at)) {
                escaped.append("&amp;");
            } else if (c == '\\' || c == '"' || separators.indexOf(c) >= 0 || (c == ' ' && isAtEnd)) {
                escaped.append('\\').appendCodePoint(c);
            } else if (c != ' ' && isUndrawable(c)) {
                escaped.append("\\u").append(HexFormat.of().toHexDigits((char) c));
            } else {
                escaped.appendCodePoint(c);
            }
        }
        return escaped.toString();
    }

    /** The name that part of a label stands for. Blanks around it do not count. */
    static String unescape(String part) {
        String name = strip(part);
        if (name.indexOf('\\') < 0 && name.indexOf('&') < 0) {
            return name;
        }
        return ESCAPE.matcher(name).replaceAll(match -> {
            if (match.group(1) != null) {
                return Matcher.quoteReplacement(Character.toString(HexFormat.fromHexDigits(match.group(1))));
            }
            return Matcher.quoteReplacement(match.group(2) != null ? match.group(2) : entity(match.group()));
        });
    }

    /** Splits at the first {@code limit - 1} separators that are not escaped. */
    static List<String> split(String text, char separator, int limit) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int at = 0; at < text.length() && parts.size() < limit - 1; at += text.charAt(at) == '\\' ? 2 : 1) {
            if (text.charAt(at) == separator) {
                parts.add(text.substring(start, at));
                start = at + 1;
            }
        }
        parts.add(text.substring(start));
        return parts;
    }

    static List<String> split(String text, char separator) {
        return split(text, separator, Integer.MAX_VALUE);
    }

    /** Splits at real line ends and at Graphviz's escapes for them. */
    static List<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        for (int at = 0; at < text.length(); at++) {
            int end = at;
            boolean isEscape = text.charAt(at) == '\\' && at + 1 < text.length();
            at += isEscape ? 1 : 0;
            if ((isEscape ? "nlr" : "\n").indexOf(text.charAt(at)) >= 0) {
                lines.add(text.substring(start, end));
                start = at + 1;
            }
        }
        lines.add(text.substring(start));
        return lines;
    }

    /** Escaped text in quotes. Long lines are broken, since Graphviz cannot lay out a very wide label. */
    static String quote(String escaped) {
        StringBuilder quoted = new StringBuilder("\"");
        int column = 0;
        int lineCount = 0;
        for (int at = 0; at < escaped.length(); ) {
            int end = endOfUnit(escaped, at);
            boolean isLineEnd = escaped.startsWith("\\n", at);
            if (isLineEnd || column >= LINE_LENGTH) {
                quoted.append(++lineCount % LINES_PER_STRING == 0 ? "\\n\" + \"" : "\\n");
                column = 0;
            }
            if (!isLineEnd) {
                quoted.append(escaped, at, end);
                column += end - at;
            }
            at = end;
        }
        return quoted.append('"').toString();
    }

    private static boolean startsEntity(String text, int at) {
        return ENTITY.matcher(text).region(at, text.length()).lookingAt();
    }

    private static int endOfUnit(String escaped, int at) {
        return switch (escaped.charAt(at)) {
            case '\\' -> at + 2;
            case '&' -> startsEntity(escaped, at) ? escaped.indexOf(';', at) + 1 : at + 1;
            default -> escaped.offsetByCodePoints(at, 1);
        };
    }

    private static String strip(String part) {
        int start = 0;
        int end = 0;
        for (int at = 0; at < part.length(); at++) {
            char c = part.charAt(at);
            if (!Character.isWhitespace(c) && !Character.isSpaceChar(c)) {
                start = end == 0 ? at : start;
                at += c == '\\' ? 1 : 0;
                end = Math.min(at + 1, part.length());
            }
        }
        return part.substring(start, end);
    }

    private static String entity(String entity) {
        try {
            return StringEscapeUtils.unescapeHtml4(entity.replace("&apos;", "'"));
        } catch (IllegalArgumentException _) {
            return entity;
        }
    }

    private static boolean isUndrawable(int c) {
        return Character.isISOControl(c)
                || Character.isSpaceChar(c)
                || Character.getType(c) == Character.SURROGATE
                || (Character.isBmpCodePoint(c) && !Character.isDefined(c));
    }
}
