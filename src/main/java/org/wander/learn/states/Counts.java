package org.wander.learn.states;

import java.util.Arrays;

/** An int for every index from 0 up, which has a default until it is set. */
final class Counts {
    private final int initial;
    private int[] values = {};

    Counts() {
        this(0);
    }

    Counts(int initial) {
        this.initial = initial;
    }

    void clear() {
        Arrays.fill(values, initial);
    }

    int get(int index) {
        return index < values.length ? values[index] : initial;
    }

    void set(int index, int value) {
        if (index >= values.length) {
            int length = values.length;
            values = Arrays.copyOf(values, index + index / 2 + 16);
            Arrays.fill(values, length, values.length, initial);
        }
        values[index] = value;
    }

    /** Adds to a value, and returns the sum. */
    int add(int index, int change) {
        int sum = get(index) + change;
        set(index, sum);
        return sum;
    }
}
