package org.wander.learn.periodic;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.wander.model.Model;
import org.wander.model.Test;

/** An edge χ([t], b) that is still undefined, and the classes that its test bt has not yet been told apart from. */
final class OpenEdge {
    final int testClass;
    final int action;
    final Test test;

    private final BitSet ruledOut = new BitSet();

    OpenEdge(int testClass, int action, Test test) {
        this.testClass = testClass;
        this.action = action;
        this.test = test;
    }

    /** The classes that may hold the test, among this many. The newest come first, as they are the likeliest. */
    IntStream suspects(int classCount) {
        return IntStream.iterate(
                ruledOut.previousClearBit(classCount - 1), s -> s >= 0, s -> ruledOut.previousClearBit(s - 1));
    }

    boolean isRuledOut(int suspect) {
        return ruledOut.get(suspect);
    }

    /** Takes in the test's value, and those that the classes were known to have in the same state. */
    void ruleOutAllThatDiffer(int value, int[] known) {
        for (int s = 0; s < known.length; s++) {
            if (known[s] != Model.UNKNOWN && known[s] != value) {
                ruledOut.set(s);
            }
        }
    }
}
