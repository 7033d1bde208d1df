package org.wander.report.chart;

import java.util.List;
import org.wander.sim.CurvePoint;
import org.wander.sim.Phase;

/** What a learning curve follows. */
public enum Measure {
    NEXT_READING,
    CHANCE,
    RIGHT_EDGES,
    ACCURACY,
    HORIZON,
    MODEL_SIZE,
    /** The number of the {@link Phase}. */
    PHASE;

    /** NaN if the point does not have it. */
    public double of(CurvePoint point) {
        return switch (this) {
            case NEXT_READING -> point.nextReading();
            case CHANCE -> point.chance();
            case RIGHT_EDGES -> point.rightEdges();
            case PHASE ->
                point.phase() == null ? Double.NaN : List.of(Phase.values()).indexOf(point.phase());
            case ACCURACY -> point.accuracy();
            case HORIZON -> point.horizon();
            case MODEL_SIZE -> point.modelSize();
        };
    }
}
