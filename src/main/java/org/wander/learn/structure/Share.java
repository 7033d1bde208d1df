package org.wander.learn.structure;

import it.unimi.dsi.fastutil.ints.IntList;
import org.wander.learn.Trace;
import org.wander.model.Tables;

/** The actions that a part listens to, and the sensors that it explains. */
record Share(IntList actions, IntList sensors) {
    int[] seenAt(Trace trace, int tick) {
        return Tables.of(sensors.size(), sensor -> trace.value(tick, sensors.getInt(sensor)));
    }
}
