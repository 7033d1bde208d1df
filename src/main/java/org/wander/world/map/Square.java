package org.wander.world.map;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What a square of a map holds, and the letter that draws it. */
public enum Square {
    WALL('#'),
    FLOOR('.'),
    RED('r'),
    GREEN('g'),
    BLUE('b'),
    YELLOW('y'),
    BLANK('_'),
    PAINTED('='),
    KEY('k'),
    DOOR('d'),
    BOX('o'),
    GOAL('*');

    private final char letter;

    Square(char letter) {
        this.letter = letter;
    }

    /** Capitals mean the same, and a space is floor. */
    static Optional<Square> of(int letter) {
        return letter == ' '
                ? Optional.of(FLOOR)
                : Arrays.stream(values())
                        .filter(square -> square.letter == Character.toLowerCase(letter))
                        .findFirst();
    }

    /** What a sensor reads of it. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    static String legend() {
        return Arrays.stream(values())
                .map(square -> square.letter + " " + square.label())
                .collect(joining(", "));
    }
}
