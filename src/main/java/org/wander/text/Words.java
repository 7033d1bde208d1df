package org.wander.text;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** Numbers and names as messages, tables, charts and pages show them, the same in every locale. */
public final class Words {
    private static final MathContext PERCENT_DIGITS = new MathContext(2, RoundingMode.HALF_UP);
    private static final MathContext NEVER_UP_TO_ALL = new MathContext(3, RoundingMode.DOWN);

    private static final int MAX_QUOTED_LENGTH = 80;

    private Words() {}

    /** With thousands separators: {@code 12,345}. */
    public static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** With a noun that takes a plain plural: {@code 1 state}, {@code 54 classes}. */
    public static String count(long value, String noun) {
        String ending = noun.endsWith("s") ? "es" : "s";
        return number(value) + " " + noun + (value == 1 ? "" : ending);
    }

    /** A share from 0 to 1, such as {@code 4.8%}. Only the whole is {@code 100%}. */
    public static String percent(double share) {
        BigDecimal percent = BigDecimal.valueOf(share).movePointRight(2);
        BigDecimal rounded = percent.round(share > 0.99 ? NEVER_UP_TO_ALL : PERCENT_DIGITS);
        return decimal(rounded) + "%";
    }

    /** With no exponent and no needless zeros: {@code 0.25}, {@code 100}. */
    public static String decimal(BigDecimal value) {
        return value.stripTrailingZeros().toPlainString();
    }

    /** A time in a table's column, to a hundredth of a second. */
    public static String seconds(double seconds) {
        return String.format(Locale.ROOT, "%.2f", seconds);
    }

    /** The label, marked if it stands for a learner that had a teacher or a reset. */
    public static String markAssisted(String label, boolean assisted) {
        return assisted ? label + " (assisted)" : label;
    }

    /** {@code a, b and c}. */
    public static String series(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    /** With a space for each control character, which could break a line or drive a terminal. */
    public static String oneLine(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }

    /** Each of the text's lines after the margin, made safe as by {@link #oneLine} and ending in a newline. */
    public static String block(String margin, String text) {
        return text.lines().map(line -> margin + oneLine(line) + "\n").collect(joining());
    }

    /** One line of at most {@code limit} characters. The middle goes, since names tend to differ at their ends. */
    public static String shorten(String text, int limit) {
        int[] letters = oneLine(text).codePoints().toArray();
        if (letters.length <= limit) {
            return new String(letters, 0, letters.length);
        }
        int tail = (limit - 1) / 2;
        return new String(letters, 0, limit - 1 - tail) + "…" + new String(letters, letters.length - tail, tail);
    }

    /** The start of a user's text for a message: in quotes, on one line, and with its tabs and line ends spelled out. */
    public static String quoted(String text) {
        String start = StringUtils.abbreviate(text, MAX_QUOTED_LENGTH);
        return "'" + start.replace("\t", "\\t").replace("\n", "\\n").replaceAll("\\p{Cc}", "?") + "'";
    }
}
