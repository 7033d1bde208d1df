package org.wander.learn.mind;

import java.util.Optional;
import org.wander.learn.Briefing.Prior;

/**
 * What an episode of learning has to build on.
 *
 * @param past ticks that cost it no moves: logs, or those that led up to a failed prediction
 */
public record Background(Optional<Prior> prior, Ticks past) {

    public boolean isEmpty() {
        return prior.isEmpty() && past.isEmpty();
    }
}
