package org.wander.format;

import it.unimi.dsi.fastutil.ints.IntAVLTreeSet;
import it.unimi.dsi.fastutil.ints.IntSortedSet;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** The actions of a circuit, whose inputs are written as bits with {@code -} for either bit. */
final class BitPatterns {
    private static final char EITHER = '-';
    private static final int MAX_WIDTH = 30;
    private static final int MAX_ACTIONS = 1 << 16;

    private final Source source;
    private final int width;
    private final int[] inputs;
    private long expanded;

    /** Takes every input that some pattern matches as an action. The patterns have one width. */
    BitPatterns(Source source, Collection<String> patterns) {
        this.source = source;
        width = patterns.stream().mapToInt(String::length).max().orElse(0);
        if (width > MAX_WIDTH) {
            throw source.error("the circuit has " + width + " input bits, and the limit is " + MAX_WIDTH);
        }
        IntSortedSet matched = new IntAVLTreeSet();
        for (String pattern : patterns) {
            Arrays.stream(expand(pattern)).forEach(matched::add);
            checkActionCount(matched.size());
        }
        inputs = matched.toIntArray();
        expanded = 0;
    }

    static boolean isPattern(String text) {
        return !text.isEmpty() && text.chars().allMatch(c -> c == '0' || c == '1' || c == EITHER);
    }

    /** Whether the names are patterns of one width, some of which leave a bit open. A lone dash is a name. */
    static boolean areOpenPatterns(List<String> names) {
        return !names.equals(List.of("-"))
                && names.stream()
                        .allMatch(name -> isPattern(name)
                                && name.length() == names.getFirst().length())
                && names.stream().anyMatch(name -> name.indexOf(EITHER) >= 0);
    }

    /** The pattern with the bits of both, if they are patterns that differ only where one leaves a bit open. */
    static Optional<String> merge(String first, String second) {
        if (first.length() != second.length() || !isPattern(first + second)) {
            return Optional.empty();
        }
        char[] merged = first.toCharArray();
        for (int i = 0; i < merged.length; i++) {
            char other = second.charAt(i);
            if (merged[i] == EITHER) {
                merged[i] = other;
            } else if (other != EITHER && other != merged[i]) {
                return Optional.empty();
            }
        }
        return Optional.of(new String(merged));
    }

    /** The names of the actions, in ascending order. */
    List<String> actions() {
        return Arrays.stream(inputs)
                .mapToObj(input -> Integer.toBinaryString(input | (1 << width)).substring(1))
                .toList();
    }

    /** The numbers of the actions that a pattern matches. */
    int[] actionsOf(String pattern) {
        int[] actions = expand(pattern);
        Arrays.setAll(actions, i -> Arrays.binarySearch(inputs, actions[i]));
        return actions;
    }

    private int[] expand(String pattern) {
        int fixed = Integer.parseInt(pattern.replace(EITHER, '0'), 2);
        int open = Integer.parseInt(pattern.replace('1', '0').replace(EITHER, '1'), 2);
        int count = 1 << Integer.bitCount(open);
        checkActionCount(count);
        expanded += count;
        source.checkSize(expanded);
        int[] matches = new int[count];
        for (int i = 0, subset = 0; i < count; i++, subset = (subset - open) & open) {
            matches[i] = fixed | subset;
        }
        return matches;
    }

    private void checkActionCount(int count) {
        if (count > MAX_ACTIONS) {
            throw source.error("the circuit's " + width + " input bits make more actions than the limit of 65,536");
        }
    }
}
