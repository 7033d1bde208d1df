package org.wander.learn;

/**
 * How often a world goes wrong by chance, in each of three ways.
 *
 * @param misread the chance that a sensor's value is wrong
 * @param skipped the chance that an action does nothing, so that the sensors read as before
 * @param jumped the chance that the world goes to another state before an action, as when a connection drops
 */
public record Faults(double misread, double skipped, double jumped) {
    public static final Faults NONE = new Faults(0, 0, 0);

    public boolean areAny() {
        return misread > 0 || losePlace();
    }

    /** Whether they leave the robot in another state than its model says. */
    public boolean losePlace() {
        return skipped > 0 || jumped > 0;
    }
}
