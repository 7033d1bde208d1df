package org.wander.verify;

import java.util.List;

/**
 * What came of testing a world against a model.
 *
 * @param isFinished whether the model was put through all its tests
 * @param remark what a pass rules out, or why the tests did not finish
 */
public record Verification(List<Failure> failures, boolean isFinished, long moves, String remark) {
    /**
     * Actions that show a difference.
     *
     * @param readings what the sensors read after each action
     * @param expected what the model reads after the last
     * @param isReplayable whether the first action leads to one state from any other, and the sequence was seen to fail
     *     from there. If not, it is a stretch of the run that no state of the model accounts for.
     */
    public record Failure(
            List<String> actions, List<List<String>> readings, List<String> expected, boolean isReplayable) {
        public List<String> actual() {
            return readings.getLast();
        }

        public String lastAction() {
            return actions.getLast();
        }
    }

    public boolean hasPassed() {
        return isFinished && failures.isEmpty();
    }
}
