package org.wander.world;

import java.util.List;

/** A world that numbers its values as it meets them, and so must be told the numbers that an earlier run gave them. */
public interface Resumable extends World {
    /** Takes over the {@link #values} of an earlier run, log or model. Call it before the first action. */
    void resumeValues(List<String> earlier);
}
