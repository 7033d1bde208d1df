package org.wander.text;

import java.util.Base64;
import java.util.List;

/** A self-contained page with no scripts. Every string that it is given stays text. */
public final class HtmlPage {
    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
            <style>
            body { font: 16px/1.5 system-ui, sans-serif; color: #222; background: #fff; max-width: 62rem;
              margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
            h1, h2, h3 { line-height: 1.2; break-after: avoid; }
            h2 { margin-top: 2.2rem; padding-bottom: .3rem; border-bottom: 1px solid #ddd; }
            h3 { margin: 1.8rem 0 .4rem; }
            p, li { white-space: pre-wrap; }
            .wide { overflow-x: auto; }
            table { border-collapse: collapse; font-size: .9rem; overflow-wrap: normal; }
            th, td { padding: .3rem .5rem; border-bottom: 1px solid #e4e4e4; text-align: left; vertical-align: top; }
            th { border-color: #222; }
            td { max-width: 16rem; overflow-wrap: break-word; }
            .number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
            .word { white-space: nowrap; }
            figure { margin: 1rem 0; break-inside: avoid; }
            figcaption, small, summary { color: #555; font-size: .9rem; }
            img, svg { display: block; max-width: 100%; height: auto; margin: 0 auto .5rem; }
            img { min-width: 36rem; }
            pre { background: #f5f5f5; padding: .8rem 1rem; border-radius: 4px; white-space: pre-wrap; }
            </style>
            """;

    /** A cell up to this long is not broken at its hyphens. */
    private static final int MAX_UNBROKEN_LENGTH = 20;

    private final StringBuilder html = new StringBuilder(HEAD);

    public HtmlPage(String title) {
        element("title", title).element("h1", title);
    }

    public HtmlPage heading(String text) {
        return element("h2", text);
    }

    public HtmlPage subheading(String text) {
        return element("h3", text);
    }

    public HtmlPage paragraph(String text) {
        return element("p", text);
    }

    /** A paragraph in small print. */
    public HtmlPage note(String text) {
        html.append("<p><small>" + escape(text) + "</small></p>\n");
        return this;
    }

    /** Text whose lines and spaces matter, such as a command or a file. */
    public HtmlPage code(String text) {
        return element("pre", text);
    }

    public HtmlPage bullets(List<String> items) {
        if (!items.isEmpty()) {
            html.append("<ul>\n");
            items.forEach(item -> element("li", item));
            html.append("</ul>\n");
        }
        return this;
    }

    public HtmlPage table(Table table) {
        html.append("<div class=\"wide\"><table>\n<tr>");
        for (Table.Column column : table.columns()) {
            cell("th", column, column.heading());
        }
        for (int row = 0; row < table.rowCount(); row++) {
            html.append("</tr>\n<tr>");
            for (Table.Column column : table.columns()) {
                cell("td", column, column.cells().get(row));
            }
        }
        html.append("</tr>\n</table></div>\n");
        return this;
    }

    /** A table that opens when the reader clicks on its title. */
    public HtmlPage foldedTable(String title, Table table) {
        html.append("<details>");
        element("summary", title).table(table);
        html.append("</details>\n");
        return this;
    }

    /** Embeds a picture. The description is for a reader who cannot see it. */
    public HtmlPage image(byte[] png, String description, String caption) {
        String source = "data:image/png;base64," + Base64.getEncoder().encodeToString(png);
        return figure("<img alt=\"" + escape(description) + "\" src=\"" + source + "\">", caption);
    }

    /** The finished page. */
    public String html() {
        return html + "</html>\n";
    }

    /** Takes markup as it is, so the caller must have escaped every name in it. */
    public HtmlPage figure(String markup, String caption) {
        html.append("<figure><div class=\"wide\">").append(markup).append("</div>");
        element("figcaption", caption);
        html.append("</figure>\n");
        return this;
    }

    /** Makes text safe as an element's content or an attribute's value in double quotes. */
    public static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    private HtmlPage element(String tag, String text) {
        html.append("<" + tag + ">" + escape(text) + "</" + tag + ">\n");
        return this;
    }

    private void cell(String tag, Table.Column column, String text) {
        boolean word = text.length() <= MAX_UNBROKEN_LENGTH && !text.contains(" ");
        String style = column.numeric() ? " class=\"number\"" : word ? " class=\"word\"" : "";
        html.append("<" + tag + style + ">" + escape(text) + "</" + tag + ">");
    }
}
