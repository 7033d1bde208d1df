package org.wander.world;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.model.Model;
import org.wander.model.Tables;
import org.wander.model.UpdateGraph;

/**
 * A {@link Register} with no end (Schapire's thesis, chapter 5). The tape is a function of the seed, so only the flips
 * take memory.
 */
public final class EndlessRegister implements SimulatedWorld {
    /** How many bits to each side of the robot {@link #truth} holds. */
    public static final int REACH = 400;

    private static final int LEFT = 0;
    private static final int RIGHT = 1;

    private final long seed;

    /** For each word of the tape that has any, the bits that differ from the seed's. */
    private final Long2LongOpenHashMap flips = new Long2LongOpenHashMap();

    private long position;

    public EndlessRegister(UniformRandomProvider random) {
        seed = random.nextLong();
    }

    @Override
    public List<String> actions() {
        return Register.ACTIONS;
    }

    @Override
    public List<String> sensors() {
        return Register.SENSORS;
    }

    @Override
    public List<String> values() {
        return Register.VALUES;
    }

    @Override
    public void act(int action, int[] reading) {
        switch (action) {
            case LEFT -> position++;
            case RIGHT -> position--;
            default -> flip();
        }
        reading[0] = bit(0);
    }

    private void flip() {
        long word = Math.floorDiv(position, Long.SIZE);
        long flipped = flips.get(word) ^ (1L << Math.floorMod(position, Long.SIZE));
        if (flipped == 0) {
            flips.remove(word);
        } else {
            flips.put(word, flipped);
        }
    }

    /** The bit that lies some way to the right of the one in view, or to its left if the offset is negative. */
    public int bit(int offset) {
        long word = Math.floorDiv(position + offset, Long.SIZE);
        long bits = HashCommon.murmurHash3(seed + word) ^ flips.get(word);
        return (int) (bits >>> Math.floorMod(position + offset, Long.SIZE)) & 1;
    }

    /** A ring of the nearest bits, cut open opposite the robot: what would come in through the cut is unknown. */
    @Override
    public Model truth() {
        int size = 2 * REACH + 1;
        UpdateGraph ring = Register.graph(Tables.of(size, i -> bit(i <= REACH ? i : i - size)));
        int[][] sources = ring.sources();
        for (int half = 0; half < ring.size(); half += size) {
            sources[LEFT][half + REACH] = Model.UNKNOWN;
            sources[RIGHT][half + REACH + 1] = Model.UNKNOWN;
        }
        return ring.withSources(sources);
    }

    @Override
    public boolean isFinite() {
        return false;
    }

    @Override
    public void save(DataOutput out) throws IOException {
        out.writeLong(position);
        out.writeInt(flips.size());
        for (long word : flips.keySet().longStream().sorted().toArray()) {
            out.writeLong(word);
            out.writeLong(flips.get(word));
        }
    }

    @Override
    public void restore(DataInput in) throws IOException {
        position = in.readLong();
        flips.clear();
        for (int left = in.readInt(); left > 0; left--) {
            flips.put(in.readLong(), in.readLong());
        }
    }
}
