package org.wander.learn.portfolio;

import org.wander.learn.SecondOpinion;
import org.wander.learn.Stage;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.model.Model;

/** A learner in the portfolio, and its record. One that trails and has had its share of the computing sleeps. */
final class Member {
    private static final int FETCHES_PER_TRACE = 500;
    private static final double SKILL_BITS = 5;
    private static final double CONVINCING_SHARE = 0.5;
    private static final double THIN_BITS_PER_TICK = 0.05;

    /** A run of right predictions this long, plus this share of the trace, suggests a finished model. */
    static final int LONG_STREAK = 40;

    private static final double LONG_STREAK_SHARE = 0.05;

    /** Remembering the last few ticks predicts something in any world, so a second opinion counts for less. */
    private static final double WEIGHT_OF_SECOND_OPINION = 0.6;

    /** Waking is taken to cost at least as much again, so that its naps are few. */
    private static final int LEAST_WAKING_FACTOR = 2;

    final TraceLearner learner;

    private final Trace trace;
    private final Forecasts own;
    private final Forecasts second;
    private final SizeTrend sizeTrend = new SizeTrend();
    private boolean isAwake = true;
    private int lastAwakeAt;
    private double peakBits;

    Member(TraceLearner learner, Trace trace) {
        this.learner = learner;
        this.trace = trace;
        own = new Forecasts(trace, FETCHES_PER_TRACE);
        second = new Forecasts(trace, FETCHES_PER_TRACE);
    }

    void judge(int tick, Baseline baseline) {
        own.judge(tick, baseline);
        second.judge(tick, baseline);
        peakBits = Math.max(peakBits, bits());
    }

    /** Lets a sleeper's score age. An old one would otherwise wake it each time that the leader has a lull. */
    void age(int tick) {
        if (!isAwake) {
            own.fade(tick);
        }
    }

    /** Takes in the new ticks, and fetches the models that are to predict the next. */
    void catchUp(boolean wantsSecondOpinion) {
        isAwake = true;
        lastAwakeAt = trace.length();
        learner.catchUp();
        own.follow(this::fetchModel);
        if (wantsSecondOpinion && learner instanceof SecondOpinion other) {
            second.follow(other::secondOpinion);
        } else {
            second.suspend();
        }
    }

    private Model fetchModel() {
        Model model = learner.model();
        sizeTrend.note(trace.length(), model.size());
        return model;
    }

    boolean keepsGrowing() {
        return sizeTrend.isRising();
    }

    /** Its work so far, with a guess at what it would take to catch up. */
    double workOnceAwake() {
        return (double) learner.work()
                * Math.max(isAwake ? 1 : LEAST_WAKING_FACTOR, (double) trace.length() / Math.max(1, lastAwakeAt));
    }

    void sleep() {
        isAwake = false;
        own.suspend();
        second.suspend();
    }

    boolean isAwake() {
        return isAwake;
    }

    boolean isStuck() {
        return learner.stage() == Stage.STUCK;
    }

    /** The bits that its predictions have lately saved. */
    double bits() {
        return Math.max(own.bits(), WEIGHT_OF_SECOND_OPINION * second.bits());
    }

    double peakBits() {
        return peakBits;
    }

    boolean showsSkill() {
        return bits() > SKILL_BITS;
    }

    /** Whether it accounts for most of what there is to account for. */
    boolean isConvincing() {
        return showsSkill() && Math.max(own.shareSaved(), second.shareSaved()) > CONVINCING_SHARE;
    }

    boolean predictsLittle() {
        return bits() < THIN_BITS_PER_TICK * trace.length();
    }

    boolean showsOwnSkill() {
        return own.bits() > SKILL_BITS;
    }

    int streak() {
        return own.streak();
    }

    boolean seemsFinished() {
        return streak() >= LONG_STREAK + LONG_STREAK_SHARE * trace.length();
    }
}
