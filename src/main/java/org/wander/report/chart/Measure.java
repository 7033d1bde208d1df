package org.wander.report.chart;

import org.wander.sim.CurvePoint;

/** What a learning curve follows, each in a panel of its own. */
public enum Measure {
    ACCURACY,
    HORIZON,
    MODEL_SIZE;

    double of(CurvePoint point) {
        return switch (this) {
            case ACCURACY -> point.accuracy();
            case HORIZON -> point.horizon();
            case MODEL_SIZE -> point.modelSize();
        };
    }
}
