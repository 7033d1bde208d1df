package org.wander.learn.angluin;

/** Makes membership queries of a table's actions: what the world reads during a word, from one and the same start. */
public interface Queries {
    /** Gives the actions to take for the word, which they end with. It is called just before they are taken. */
    int[] begin(int[] word);

    /** The number of each whole reading since {@link #begin}. The array is good until the next query. */
    int[] answer();
}
