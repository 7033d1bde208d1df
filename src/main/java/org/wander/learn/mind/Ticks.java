package org.wander.learn.mind;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.BiConsumer;

/** Ticks and breaks in the form in which they are stored: each tick is its action and then its reading. */
public final class Ticks {
    private static final int BREAK = -1;

    private final int sensorCount;
    private final IntArrayList numbers;

    public Ticks(int sensorCount) {
        this(sensorCount, new int[0]);
    }

    /** The opposite of {@link #toArray}. */
    public Ticks(int sensorCount, int[] numbers) {
        this.sensorCount = sensorCount;
        this.numbers = IntArrayList.wrap(numbers);
    }

    public void add(int action, int[] reading) {
        numbers.add(action);
        numbers.addElements(numbers.size(), reading);
    }

    /** Notes that the world may have been in any state before the next tick. */
    public void addBreak() {
        numbers.add(BREAK);
    }

    public void addAll(Ticks later) {
        numbers.addAll(later.numbers);
    }

    public boolean isEmpty() {
        return numbers.isEmpty();
    }

    public void forEach(BiConsumer<Integer, int[]> onTick, Runnable onBreak) {
        for (int at = 0; at < numbers.size(); at++) {
            if (numbers.getInt(at) == BREAK) {
                onBreak.run();
            } else {
                onTick.accept(numbers.getInt(at), Arrays.copyOfRange(numbers.elements(), at + 1, at + 1 + sensorCount));
                at += sensorCount;
            }
        }
    }

    public int[] toArray() {
        return numbers.toIntArray();
    }
}
