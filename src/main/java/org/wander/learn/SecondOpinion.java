package org.wander.learn;

import org.wander.model.Model;

/** A learner whose own model predicts little from moves that it did not choose, and that keeps another for the purpose. */
public interface SecondOpinion {
    /** A model of the learner's kind, in step with the trace. Asking for it may cost work. */
    Model secondOpinion();
}
