package org.wander.sim;

import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Inquiry;
import org.wander.model.Model;
import org.wander.model.Simulator;

/** Scores a model of a world that cannot be copied, by the share of recent readings that it predicted. */
final class RecentGauge implements Gauge {
    private static final int WINDOW = 100;

    /** Fetching a model costs a copy of it, so a large one is run on for a tick per this many transitions. */
    private static final int TRANSITIONS_PER_TICK = 100;

    private final Forecasts forecasts = new Forecasts(1 - 1.0 / WINDOW);
    private BitSet hits = new BitSet(WINDOW);
    private long ticks;
    private long nextFetch;
    private @Nullable Simulator simulator;

    @Override
    public void preview(Inquiry learner, int action, int[] reading) {
        if (simulator == null || ticks >= nextFetch) {
            Model model = learner.model();
            simulator = model.simulator();
            nextFetch = ticks + (long) model.size() * model.actionCount() / TRANSITIONS_PER_TICK;
        }
        int[] predicted = new int[reading.length];
        simulator.step(action, predicted);
        simulator.fillIn(reading);
        forecasts.add(action, predicted, reading);
        hits.set((int) (ticks++ % WINDOW), Arrays.equals(predicted, reading));
    }

    @Override
    public boolean isExact(Model model) {
        return false;
    }

    @Override
    public Score score(Model model, boolean exact) {
        return new Score((double) hits.cardinality() / Math.clamp(ticks, 1, WINDOW), Double.NaN, forecasts);
    }

    @Override
    public void save(DataOutput out) throws IOException {
        out.writeLong(ticks);
        Binary.writeBytes(out, hits.toByteArray());
        forecasts.save(out);
    }

    @Override
    public void restore(DataInputStream in, int format) throws IOException {
        ticks = in.readLong();
        hits = BitSet.valueOf(Binary.readBytes(in));
        if (format > 2) {
            forecasts.restore(in);
        }
    }
}
