package org.wander.learn.signatures;

import java.util.Arrays;

/** An int for every index from 0 up, which is 0 until it is set. */
final class GrowingInts {
    private int[] values = {};

    int get(int index) {
        return index < values.length ? values[index] : 0;
    }

    void set(int index, int value) {
        if (index >= values.length) {
            values = Arrays.copyOf(values, index + index / 2 + 1);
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
