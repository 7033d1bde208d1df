package org.wander.format;

import java.util.regex.Pattern;

/** Keeps users' text from being taken for a formula by a spreadsheet, in a way that can be undone. */
public final class Cells {
    private static final String MARK = "'";

    /** What a spreadsheet would run, and the same behind marks. A plain number is safe, and so is a sign alone. */
    private static final Pattern FORMULA = Pattern.compile("'*(?![-+][\\d.]*$)[-+=@\\t\\r].*", Pattern.DOTALL);

    private Cells() {}

    public static String guard(String text) {
        return FORMULA.matcher(text).matches() ? MARK + text : text;
    }

    public static String unguard(String cell) {
        return cell.startsWith(MARK) && FORMULA.matcher(cell).matches() ? cell.substring(MARK.length()) : cell;
    }
}
