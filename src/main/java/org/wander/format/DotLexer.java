package org.wander.format;

import org.wander.model.InputException;
import org.wander.text.Words;

/** Splits DOT into tokens, one at a time, as https://graphviz.org/doc/info/lang.html defines them. */
final class DotLexer {
    enum Kind {
        WORD,
        QUOTED,
        HTML,
        SYMBOL,
        END
    }

    private final Source source;
    private final String text;
    private int position;
    private int line = 1;
    private Kind kind = Kind.END;
    private String token = "";
    private int tokenLine = 1;

    DotLexer(Source source) {
        this.source = source;
        this.text = source.text();
        advance();
    }

    Kind kind() {
        return kind;
    }

    int line() {
        return tokenLine;
    }

    boolean atName() {
        return kind != Kind.SYMBOL && kind != Kind.END;
    }

    /** Whether the current token is this symbol or keyword. */
    boolean at(String expected) {
        return (kind == Kind.SYMBOL || kind == Kind.WORD) && token.equalsIgnoreCase(expected);
    }

    boolean accept(String expected) {
        boolean found = at(expected);
        if (found) {
            advance();
        }
        return found;
    }

    void expect(String expected) {
        if (!accept(expected)) {
            throw unexpected("'" + expected + "'");
        }
    }

    /** Takes a name or value, without its quotes or outer angle brackets. */
    String name(String expected) {
        if (!atName()) {
            throw unexpected(expected);
        }
        String name = token;
        advance();
        if (!at("+")) {
            return name;
        }
        StringBuilder joined = new StringBuilder(name);
        while (accept("+")) {
            if (kind != Kind.QUOTED) {
                throw unexpected("a text in quotes");
            }
            joined.append(token);
            advance();
        }
        return joined.toString();
    }

    InputException unexpected(String expected) {
        return source.error(
                tokenLine,
                kind == Kind.END
                        ? "the file ends before the graph does; is it cut short?"
                        : "expected " + expected + ", but found " + Words.quoted(token));
    }

    private void advance() {
        skipBlanks();
        if (position == text.length()) {
            kind = Kind.END;
            return;
        }
        tokenLine = line;
        int start = position;
        char first = take();
        if (first == '"') {
            kind = Kind.QUOTED;
            token = restOfQuoted();
        } else if (first == '<') {
            kind = Kind.HTML;
            token = restOfHtml();
        } else if (first == '-' && (peek() == '>' || peek() == '-')) {
            kind = Kind.SYMBOL;
            token = take() == '>' ? "->" : "--";
        } else {
            kind = first == '-' || isWordPart(first) ? Kind.WORD : Kind.SYMBOL;
            while (kind == Kind.WORD && isWordPart(peek())) {
                position++;
            }
            token = text.substring(start, position);
        }
    }

    /** Escapes other than those of a quote and a line end are kept, since their meaning depends on the attribute. */
    private String restOfQuoted() {
        StringBuilder content = new StringBuilder();
        for (char c = takeWithin("text in quotes"); c != '"'; c = takeWithin("text in quotes")) {
            if (c != '\\') {
                content.append(c);
                continue;
            }
            char escaped = takeWithin("text in quotes");
            if (escaped != '\n') {
                content.append(escaped == '"' ? "" : "\\").append(escaped);
            }
        }
        return content.toString();
    }

    private String restOfHtml() {
        int start = position;
        for (int depth = 1; depth > 0; ) {
            char c = takeWithin("label in angle brackets");
            if (c == '<') {
                depth++;
            } else if (c == '>') {
                depth--;
            }
        }
        return text.substring(start, position - 1);
    }

    private void skipBlanks() {
        while (position < text.length()) {
            char c = peek();
            if (isBlank(c)) {
                take();
            } else if (c == '#' || (c == '/' && text.startsWith("//", position))) {
                while (position < text.length() && peek() != '\n' && peek() != '\r') {
                    position++;
                }
            } else if (c == '/' && text.startsWith("/*", position)) {
                tokenLine = line;
                position += 2;
                while (!text.startsWith("*/", position)) {
                    takeWithin("comment");
                }
                position += 2;
            } else {
                return;
            }
        }
    }

    private char takeWithin(String what) {
        if (position == text.length()) {
            throw source.error(tokenLine, "the " + what + " that starts here never ends");
        }
        return take();
    }

    /** Takes a character, or any kind of line end as a newline. */
    private char take() {
        char c = text.charAt(position++);
        if (c != '\r' && c != '\n') {
            return c;
        }
        if (c == '\r' && peek() == '\n') {
            position++;
        }
        line++;
        return '\n';
    }

    private char peek() {
        return position < text.length() ? text.charAt(position) : ' ';
    }

    private static boolean isBlank(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    private static boolean isWordPart(char c) {
        return Character.isLetterOrDigit(c) || c == '_' || c == '.' || (c > Byte.MAX_VALUE && !isBlank(c));
    }
}
