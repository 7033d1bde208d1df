package org.wander.sim;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.wander.text.Words;

/** Shows where texts that are nearly the same differ. */
final class Variation {
    /** Keeps a word whole, and with it a number, a date or a time. */
    private static final String BETWEEN_WORDS = "(?<![\\p{L}\\p{N}])(?<!\\d[-:.,/])|(?![\\p{L}\\p{N}])(?![-:.,/]\\d)";

    private static final int CONTEXT = 24;

    private Variation() {}

    /** The first text and the other that is most like it, each with brackets round the words in which they differ. */
    static String shownIn(List<String> texts) {
        List<String> first = words(texts.get(0));
        List<String> other = texts.stream()
                .skip(1)
                .map(Variation::words)
                .max(Comparator.comparingInt(words -> sharedStart(first, words) + sharedEnd(first, words)))
                .orElse(first);
        return marked(other, first) + ", " + marked(first, other);
    }

    private static List<String> words(String text) {
        return List.of(text.split(BETWEEN_WORDS));
    }

    private static int sharedStart(List<String> one, List<String> other) {
        return (int) IntStream.range(0, Math.min(one.size(), other.size()))
                .takeWhile(i -> one.get(i).equals(other.get(i)))
                .count();
    }

    private static int sharedEnd(List<String> one, List<String> other) {
        return (int) IntStream.rangeClosed(1, Math.min(one.size(), other.size()) - sharedStart(one, other))
                .takeWhile(i -> one.get(one.size() - i).equals(other.get(other.size() - i)))
                .count();
    }

    private static String marked(List<String> words, List<String> other) {
        int from = sharedStart(words, other);
        int to = words.size() - sharedEnd(words, other);
        return Words.quoted(part(words, 0, from) + "[" + part(words, from, to) + "]" + part(words, to, words.size()));
    }

    private static String part(List<String> words, int from, int to) {
        return Words.shorten(String.join("", words.subList(from, to)), CONTEXT);
    }
}
