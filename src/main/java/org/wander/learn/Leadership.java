package org.wander.learn;

import org.wander.model.Model;

/** A learner that is made of others, and answers as the one that leads does. */
public abstract class Leadership implements TraceLearner {
    protected abstract TraceLearner leader();

    @Override
    public boolean expectsFaults() {
        return leader().expectsFaults();
    }

    @Override
    public boolean isSound() {
        return leader().isSound();
    }

    @Override
    public int doubtfulEdges() {
        return leader().doubtfulEdges();
    }

    @Override
    public Model model() {
        return leader().model();
    }

    @Override
    public Stage stage() {
        return leader().stage();
    }

    @Override
    public Findings findings() {
        return leader().findings();
    }

    @Override
    public String activity() {
        return leader().activity();
    }
}
