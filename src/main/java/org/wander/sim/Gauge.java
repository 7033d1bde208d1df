package org.wander.sim;

import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import org.wander.learn.Inquiry;
import org.wander.model.Model;

/** Measures how good a model is, without moving the robot. */
interface Gauge {
    /** See {@link CurvePoint}. */
    record Score(double accuracy, double horizon, Forecasts forecasts) {}

    boolean isExact(Model model);

    Score score(Model model, boolean exact);

    default EdgeGauge.Edges edges(Model model) {
        return EdgeGauge.Edges.NOT_KNOWN;
    }

    /** Sees each tick before the learner does. */
    default void preview(Inquiry learner, int action, int[] reading) {}

    default void save(DataOutput out) throws IOException {}

    default void restore(DataInputStream in, int format) throws IOException {}
}
