package org.wander.learn.angluin;

/** Makes membership queries of a table's actions: what the world reads during a word, from one and the same start. */
public interface Queries {
    /** Called just before the word's actions are taken. */
    void begin(int[] word);

    /** The number of each whole reading since {@link #begin}. The array is good until the next query. */
    int[] answer();
}
