package org.wander.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.model.InputException;

class YamlTest {
    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '`', textBlock = """
        {"a": ["\\/bin\\/cat"]}          § {"a": ["/bin/cat"]}
        a: [AT, AT+CREG?]                § {"a": ["AT", "AT+CREG?"]}
        {a: null, b: ~, c: 'null', d: no} § {"c": "null", "d": "no"}
        [&x {a: 1}, {<<: *x, b: 2}]      § [{"a": "1"}, {"b": "2", "a": "1"}]
        """)
    void aDocumentMeansWhatTheStandardSays(String text, String expected) {
        assertThat(YamlValue.parse("s.yaml", text).flow()).isEqualTo(expected);
    }

    @Test
    void escapesOfControlCharactersAreRead() {
        assertThat(YamlValue.parse("s.yaml", "\"\\0\\a\\e\\N\\_\\x01\"").text(""))
                .isEqualTo("\0\7\33\u0085\u00a0\1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"- &r {<<: *r, world: register}", "- &r {<<: [*r]}", "&r [*r]"})
    void aValueThatContainsItselfIsRefused(String text) {
        assertThatThrownBy(() -> YamlValue.parse("s.yaml", text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("alias");
    }

    @Test
    void anyTextReadsBackEqual() {
        List<String> pieces = List.of(
                "null", "~", "<<", " ", "\n", "\t", "\r", "\u0085", "\u00a0", "\u2028", "\ufeff", "\1", "😀", "?", ":",
                "#", ",", "'", "\"", "\\", "-", "[", "a", "1");
        Random random = new Random(1);
        for (int trial = 0; trial < 5000; trial++) {
            String text = String.join(
                    "",
                    random.ints(random.nextInt(4), 0, pieces.size())
                            .mapToObj(pieces::get)
                            .toList());

            List<YamlValue.Entry> read = YamlValue.parse(
                            "s.yaml", Yaml.write(Map.of("one", text, "list", List.of(text))))
                    .entries("");

            assertThat(read)
                    .hasSize(2)
                    .allSatisfy(
                            entry -> assertThat(entry.value().items().getFirst().text(""))
                                    .isEqualTo(text));
        }
    }

    @Test
    void theEscapesForLineAndParagraphSeparatorsAreReadOnlyInDoubleQuotes() {
        assertThat(YamlValue.parse("s.yaml", "\"😀\\L\\\\L\\P\"").text("")).isEqualTo("😀\u2028\\L\u2029");
        assertThat(YamlValue.parse("s.yaml", "C:\\Logs").text("")).isEqualTo("C:\\Logs");
    }
}
