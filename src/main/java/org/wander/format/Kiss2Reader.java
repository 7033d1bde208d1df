package org.wander.format;

import static org.wander.model.Model.UNKNOWN;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.wander.model.Interner;
import org.wander.text.Words;

/** Reads KISS2, the state tables of logic synthesis: a line holds input bits, a state, the next state, output bits. */
final class Kiss2Reader {
    /** As a state, every state; as a next state, one that the file leaves open. */
    private static final Set<String> ANY_STATE = Set.of("*", "-", "ANY");

    private static final Set<String> ENDINGS = Set.of(".e", ".end", ".end_kiss");
    private static final int COLUMNS = 4;

    /** What Yosys writes for a machine that has no reset. */
    private static final String NO_RESET = "s-1";

    private static final List<String> ONLY_A_CLOCK = List.of("tick");

    private final Source source;
    private final Map<String, Header> headers = new HashMap<>();
    private final Interner<String> states = new Interner<>();
    private final Interner<String> inputs = new Interner<>();
    private final Interner<String> outputs = new Interner<>();
    private final List<Row> rows = new ArrayList<>();

    private record Header(List<String> words, int line) {
        String value() {
            return words.isEmpty() ? "" : words.getFirst();
        }
    }

    private record Row(int input, int state, int target, int output, int line) {}

    Kiss2Reader(Source source) {
        this.source = source;
    }

    MachineFile read() {
        boolean ended = readLines();
        BitPatterns patterns = new BitPatterns(source, inputs.items());
        TransitionTable table = new TransitionTable(
                source,
                states.items(),
                lacks(".i") ? ONLY_A_CLOCK : patterns.actions(),
                names(".ob", ".o").map(List::of).orElse(TransitionTable.ONE_SENSOR));
        names(".ilb", ".i").ifPresent(bits -> table.warn("has actions whose bits are, in order: " + bits));
        long added = 0;
        for (Row row : rows) {
            int[] actions = patterns.actionsOf(inputs.items().get(row.input()));
            int first = row.state() == UNKNOWN ? 0 : row.state();
            int end = row.state() == UNKNOWN ? states.size() : first + 1;
            added += (long) (end - first) * actions.length;
            source.checkSize(added);
            for (int state = first; state < end; state++) {
                int target = row.target() == UNKNOWN ? state : row.target();
                for (int action : actions) {
                    table.addBits(state, action, target, outputs.items().get(row.output()), row.line());
                }
            }
        }
        checkRowCount(ended, table);
        table.completeWithUndefined();
        return table.toFile(start(), states.items());
    }

    /** Returns whether the table has a line that ends it. */
    private boolean readLines() {
        Iterator<String> lines = source.text().lines().iterator();
        boolean ended = false;
        for (int line = 1; lines.hasNext(); line++) {
            StringBuilder text = new StringBuilder(withoutComment(lines.next()));
            for (; !text.isEmpty() && text.charAt(text.length() - 1) == '\\' && lines.hasNext(); line++) {
                text.replace(text.length() - 1, text.length(), " " + withoutComment(lines.next()));
            }
            String[] words = StringUtils.split(text.toString());
            if (words.length == 0) {
                continue;
            }
            String keyword = words[0].toLowerCase(Locale.ROOT);
            if (keyword.startsWith(".")) {
                ended |= ENDINGS.contains(keyword);
                headers.put(keyword, new Header(List.of(words).subList(1, words.length), line));
            } else if (!ended) {
                readRow(words, line);
            } else if (words.length == COLUMNS) {
                throw source.error(line, "there is a transition after the end of the table");
            }
        }
        return ended;
    }

    private static String withoutComment(String line) {
        return StringUtils.substringBefore(line, '#').strip();
    }

    /** The names that a line gives to the input or output bits, with spaces between them. */
    private Optional<String> names(String keyword, String widthKeyword) {
        return Optional.ofNullable(headers.get(keyword))
                .filter(header -> !header.words().isEmpty() && !lacks(widthKeyword))
                .map(header -> String.join(" ", header.words()));
    }

    private boolean lacks(String widthKeyword) {
        return number(widthKeyword, 1) == 0;
    }

    /** A circuit with no inputs or no outputs has no such column, and gets one that never varies. */
    private String[] withAllColumns(String[] written) {
        String[] words = lacks(".i") ? ArrayUtils.addFirst(written, "0") : written;
        return lacks(".o") ? ArrayUtils.add(words, "-") : words;
    }

    private void readRow(String[] written, int line) {
        String[] words = withAllColumns(written);
        if (words.length != COLUMNS) {
            throw source.error(
                    line,
                    "expected input bits, a state, the next state and output bits, but found "
                            + Words.quoted(String.join(" ", written)));
        }
        int input = bits(words[0], ".i", inputs, line);
        rows.add(new Row(input, state(words[1]), state(words[2]), bits(words[3], ".o", outputs, line), line));
        source.checkSize(rows.size());
    }

    private int state(String name) {
        return ANY_STATE.contains(name) ? UNKNOWN : states.id(name);
    }

    private int bits(String word, String widthKeyword, Interner<String> seen, int line) {
        int width = Math.max(
                1, number(widthKeyword, (seen.size() == 0 ? word : seen.items().getFirst()).length()));
        boolean fitsOthers = seen.size() == 0 || seen.items().getFirst().length() == width;
        if (!BitPatterns.isPattern(word) || word.length() != width || !fitsOthers) {
            throw source.error(
                    line,
                    "expected bits (0, 1 or -) of one width, which '" + widthKeyword + "' gives as " + width
                            + ", but found " + Words.quoted(word));
        }
        return seen.id(word);
    }

    private int number(String keyword, int otherwise) {
        Header header = headers.get(keyword);
        if (header == null) {
            return otherwise;
        }
        try {
            return Integer.parseInt(header.value());
        } catch (NumberFormatException _) {
            throw source.error(header.line(), "'" + keyword + "' must be followed by a whole number");
        }
    }

    private void checkRowCount(boolean ended, TransitionTable table) {
        int promised = number(".p", rows.size());
        if (promised > rows.size() && !ended) {
            throw source.error(
                    rows.getLast().line(),
                    "the file ends after " + rows.size() + " of the " + promised + " transitions that '.p' promises");
        }
        if (promised != rows.size()) {
            table.warn("lists " + rows.size() + " transitions, though its '.p' line says " + promised);
        }
    }

    private int start() {
        Header reset = headers.get(".r");
        if (reset == null) {
            return 0;
        }
        int start = states.find(reset.value());
        if (start == UNKNOWN && !reset.value().equals(NO_RESET)) {
            throw source.error(reset.line(), "the start state " + Words.quoted(reset.value()) + " is not in the table");
        }
        return Math.max(0, start);
    }
}
