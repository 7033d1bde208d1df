package org.wander.report.chart;

import org.wander.sim.CurvePoint;

/** What a learning curve follows. */
public enum Measure {
    NEXT_READING,
    CHANCE,
    ACCURACY,
    HORIZON,
    MODEL_SIZE;

    double of(CurvePoint point) {
        return switch (this) {
            case NEXT_READING -> point.nextReading();
            case CHANCE -> point.chance();
            case ACCURACY -> point.accuracy();
            case HORIZON -> point.horizon();
            case MODEL_SIZE -> point.modelSize();
        };
    }
}
