package org.wander.sim;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.wander.text.Words;
import org.wander.world.Mask;

/** Where texts that are nearly the same differ. */
final class Variation {
    /** Keeps a word whole, and with it a number, a date or a time. */
    private static final String BETWEEN_WORDS = "(?<![\\p{L}\\p{N}])(?<!\\d[-:.,/])|(?![\\p{L}\\p{N}])(?![-:.,/]\\d)";

    private static final int CONTEXT = 24;

    private static final String NUMBER = "\\d+([-:.,/]\\d+)*";

    /** So many words and signs on each side tie a mask to its place. */
    private static final int ANCHOR = 3;

    private final List<String> first;
    private final List<String> other;

    /** Compares the first text with the other that is most like it. */
    Variation(List<String> texts) {
        first = words(texts.getFirst());
        other = texts.stream()
                .skip(1)
                .map(Variation::words)
                .max(Comparator.comparingInt(words -> sharedStart(first, words) + sharedEnd(first, words)))
                .orElse(first);
    }

    /** The two texts, each with brackets round the words in which they differ. */
    String shown() {
        return marked(other, first) + ", " + marked(first, other);
    }

    /** A regular expression for the part that varies. */
    String mask() {
        int from = sharedStart(first, other);
        int to = first.size() - sharedEnd(first, other);
        String before = from == 0 ? "^" : "(?<=" + literal(Math.max(0, from - ANCHOR), from) + ")";
        String after = to == first.size() ? "$" : "(?=" + literal(to, Math.min(first.size(), to + ANCHOR)) + ")";
        Mask number = new Mask(List.of(before + NUMBER));
        boolean isNumber = number.apply(String.join("", first)).equals(number.apply(String.join("", other)));
        return before + (isNumber ? NUMBER : ".+?" + after);
    }

    /** Any digit stands for the digits there, since they may belong to a part that varies more slowly. */
    private String literal(int from, int to) {
        return String.join("", first.subList(from, to))
                .replaceAll("[\\\\^$.|?*+()\\[{]", "\\\\$0")
                .replaceAll("\\d", "\\\\d");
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
