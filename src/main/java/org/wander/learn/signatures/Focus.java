package org.wander.learn.signatures;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * The actions worth exploring for now. Where every edge needs a signature, the edges that the homing word passes along
 * are learned first, since the robot then knows where each later signature has left it. Exploring with few actions also
 * keeps the word to those few, and finds most states while there are few edges that could have been misled.
 */
final class Focus {
    /** The number of actions besides the word's that are explored at each stage. After the last, all are. */
    private static final int[] SPARE_ACTIONS = {1, 3};

    private final Labelling labelling;
    private final IntArrayList word;
    private int stage;

    Focus(Labelling labelling, HomingTree landmarks) {
        this.labelling = labelling;
        word = landmarks.word();
    }

    boolean includes(int action) {
        return !isNarrow()
                || word.contains(action)
                || Math.floorMod(action - word.getInt(0), labelling.history.actionCount()) <= SPARE_ACTIONS[stage];
    }

    /** Takes in more actions, and says whether there were any to take. */
    boolean widen() {
        boolean wasNarrow = isNarrow();
        stage += wasNarrow ? 1 : 0;
        return wasNarrow;
    }

    private boolean isNarrow() {
        return stage < SPARE_ACTIONS.length && word.size() > 1 && !labelling.habits.loopsAreCommon();
    }
}
