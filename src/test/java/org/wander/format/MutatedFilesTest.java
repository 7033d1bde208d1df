package org.wander.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.wander.model.Comparison;
import org.wander.model.InputException;
import org.wander.model.LabelledModel;

/** A damaged file gives a usable model or one clear error, in little time and memory. */
class MutatedFilesTest {
    private static final int MUTANTS_PER_FILE = Integer.getInteger("mutants", 600);
    private static final long MAX_BYTES_ALLOCATED = 64_000_000;
    private static final List<String> INSERTS = List.of(
            "\"",
            "\\",
            "{",
            "}",
            "[",
            "]",
            "<",
            ">",
            "/",
            "|",
            ",",
            ";",
            ":",
            "-",
            "->",
            "*",
            "#",
            "/*",
            "+",
            "=",
            "\n",
            " ",
            "\0",
            "0",
            "-1",
            "1e999",
            "99999999999",
            "null",
            "&#99999999;",
            "&#x110000;",
            "\\u12",
            "<br/>",
            "__start0",
            "__unknown",
            "subgraph",
            ".e",
            ".i",
            "----------------",
            "[".repeat(2000),
            "{".repeat(2000));

    static Stream<String> files() {
        Stream<String> samples = Stream.of(
                        "plain.dot",
                        "quoted-ids-comments.dot",
                        "html-table-crlf.dot",
                        "html-break-joined-inputs.dot",
                        "moore-records.dot",
                        "dfa-bare-labels.dot",
                        "plain.kiss2")
                .map(Samples::text);
        String written = DotWriter.write(Samples.parse("m", ModelJsonTest.MEALY));
        return Stream.concat(samples, Stream.of(written, ModelJsonTest.MEALY, ModelJsonTest.GRAPH));
    }

    @ParameterizedTest(name = "file {index}")
    @MethodSource("files")
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void everyMutantIsReadOrRefused(String original) {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        Random random = new Random(original.hashCode());
        List<Boolean> outcomes = new ArrayList<>();
        for (int i = 0; i < MUTANTS_PER_FILE; i++) {
            String text = mutate(original, random);
            long before = threads.getCurrentThreadAllocatedBytes();
            outcomes.add(isRead(text));
            assertThat(threads.getCurrentThreadAllocatedBytes() - before)
                    .as(text)
                    .isLessThan(MAX_BYTES_ALLOCATED);
        }
        assertThat(outcomes).contains(true, false);
    }

    private static boolean isRead(String text) {
        LabelledModel model;
        try {
            model = MachineFiles.read("mutant", text).model();
        } catch (InputException e) {
            assertThat(e.getMessage()).startsWith("mutant").hasLineCount(1).hasSizeLessThan(500);
            return false;
        } catch (RuntimeException e) {
            throw new AssertionError(text, e);
        }
        LabelledModel saved = Samples.parse("saved", ModelJson.write(model));
        assertThat(Comparison.agree(saved.model(), saved.model().minimal())).isTrue();
        return true;
    }

    private static String mutate(String original, Random random) {
        StringBuilder text = new StringBuilder(original);
        for (int edits = 1 + random.nextInt(3); edits > 0 && !text.isEmpty(); edits--) {
            int start = random.nextInt(text.length());
            int end = Math.min(text.length(), start + random.nextInt(random.nextBoolean() ? 3 : 40));
            switch (random.nextInt(8)) {
                case 0 -> text.setLength(start);
                case 1, 2 -> text.delete(start, end);
                case 3, 4 -> text.insert(random.nextInt(text.length()), text.substring(start, end));
                default -> text.replace(start, end, INSERTS.get(random.nextInt(INSERTS.size())));
            }
        }
        return text.toString();
    }
}
