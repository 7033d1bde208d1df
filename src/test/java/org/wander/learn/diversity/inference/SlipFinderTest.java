package org.wander.learn.diversity.inference;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import org.junit.jupiter.api.Test;
import org.wander.learn.Trace;
import org.wander.learn.Work;

class SlipFinderTest {
    private static final int SKIPPED = 20;

    @Test
    void findsTheMoveThatWasSkipped() {
        assertThat(slipsWith(ring()).stream()).containsExactly(SKIPPED);
    }

    @Test
    void letsARandomActionDoNothing() {
        DraftGraph ring = ring();
        ring.marks().markRandom(0);

        assertThat(slipsWith(ring).isEmpty()).isTrue();
    }

    private static DraftGraph ring() {
        DraftGraph ring = new DraftGraph(1, 1);
        ring.set(0, ring.addClass());
        ring.set(1, ring.addClass());
        ring.set(2, 0);
        return ring;
    }

    private static BitSet slipsWith(DraftGraph graph) {
        Trace trace = new Trace(1, 1);
        for (int tick = 0; tick < 2 * SKIPPED; tick++) {
            trace.add(0, new int[] {(tick < SKIPPED ? tick : tick - 1) % 3});
        }
        return SlipFinder.slips(new Theory(new Experience(trace, 0).from(0), graph, NoiseAssumption.SLIPS, new Work()));
    }
}
