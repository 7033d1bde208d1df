package org.wander.learn;

/**
 * What a robot that is still learning is doing, and what lies ahead.
 *
 * @param isTesting whether it has a complete model under test. If not, it is exploring
 * @param movesLeft roughly how many moves the tests will take if none fails, or 0 if the learner cannot say
 * @param expectsFaults whether those tests excuse some misses
 */
public record Outlook(boolean isTesting, long movesLeft, boolean expectsFaults) {
    public static final Outlook UNKNOWN = new Outlook(false, 0, false);
}
