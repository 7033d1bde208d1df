package org.wander.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class WordsTest {
    @Test
    void onlyTheWholeIsAHundredPerCent() {
        assertThat(DoubleStream.of(0, 0.0484, 0.985, 0.99999, 1).mapToObj(Words::percent))
                .containsExactly("0%", "4.8%", "99%", "99.9%", "100%");
    }

    @Test
    void aQuotationIsShortAndShowsWhatCannotBeSeen() {
        assertThat(Words.quoted("a\tb\n\u001b")).isEqualTo("'a\\tb\\n?'");
        assertThat(Words.quoted("x".repeat(1000))).hasSize(82).endsWith("...'");
    }

    @Test
    void shorteningKeepsBothEndsAndWholeCharacters() {
        assertThat(Words.shorten("😀😀 robot 😀7", 5)).isEqualTo("😀😀…😀7");
    }
}
