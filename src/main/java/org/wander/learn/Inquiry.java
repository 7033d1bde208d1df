package org.wander.learn;

import java.util.Optional;
import org.wander.model.Model;

/**
 * The search for a model of one world: what to try next, and what has been found.
 *
 * <p>An inquiry is a function of its {@link Briefing} and of what it has observed, so that replaying a run restores it.
 * It uses no clock, thread or other source of chance, and asking for its model, stage or findings changes nothing.
 */
public interface Inquiry {
    /** The action for the next tick. Asked only while the stage is {@link Stage#LEARNING}. */
    int nextAction();

    /**
     * The best model so far, in step with the world, and minimal once converged. Scoring asks for it at every tick
     * early in a run, so it should cost no more than a copy of the model.
     */
    Model model();

    /** Asked at every tick. */
    Stage stage();

    Findings findings();

    /** Asked only while the stage is {@link Stage#LEARNING}. */
    default Outlook outlook() {
        return Outlook.UNKNOWN;
    }

    /** What it is doing now and why, in a sentence for someone who is watching; or nothing. */
    default String activity() {
        return "";
    }

    /** Where the robot left behind for good a part of its world, however small. Asked when it has finished learning. */
    default Optional<Trap> trap() {
        return Optional.empty();
    }
}
