package org.wander.world;

import java.util.List;

/** Something that a robot can act on and sense. There is no reset, and no reading before the first action. */
public interface World extends AutoCloseable {
    List<String> actions();

    List<String> sensors();

    /** The names of the values that sensors read, by number. All sensors share it, and it may grow. */
    List<String> values();

    /**
     * Takes one action, and writes the number of each sensor's value into {@code reading}.
     *
     * @throws WorldException if the world can no longer answer
     */
    void act(int action, int[] reading);

    /** Says that the sensor's values never repeat, and need not be kept. It may read the same from now on. */
    default void ignore(int sensor) {}

    /** What a user should know before the run starts, a sentence each. */
    default List<String> warnings() {
        return List.of();
    }

    /** What a user should know about where the run has got to, a sentence each. */
    default List<String> remarks() {
        return List.of();
    }

    @Override
    default void close() {}
}
