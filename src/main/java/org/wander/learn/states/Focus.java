package org.wander.learn.states;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * The actions worth exploring for now. Where every edge needs a signature, the edges that the homing word passes along
 * are learned first, since the robot then knows where each later signature has left it. Exploring with few actions also
 * keeps the word to those few.
 */
final class Focus {
    private final Labelling labelling;
    private final IntArrayList word;
    private boolean widened;

    Focus(Labelling labelling, Landmarks landmarks) {
        this.labelling = labelling;
        word = landmarks.word();
    }

    boolean includes(int action) {
        return !isNarrow() || word.contains(action) || action == spareAction();
    }

    /** Takes in every action from now on, and says whether that is a change. */
    boolean widen() {
        boolean wasNarrow = isNarrow();
        widened |= wasNarrow;
        return wasNarrow;
    }

    private boolean isNarrow() {
        return !widened && word.size() > 1 && !labelling.habits.loopsAreCommon();
    }

    /** One action alone reaches few states, so a word that repeats one is given a second. */
    private int spareAction() {
        int first = word.getInt(0);
        return word.intStream().allMatch(action -> action == first)
                ? (first + 1) % labelling.history.actionCount()
                : first;
    }
}
