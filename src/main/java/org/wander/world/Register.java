package org.wander.world;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.model.LabelledModel;
import org.wander.model.Tables;
import org.wander.model.UpdateGraph;

/** A ring of bits, of which the robot sees and can flip the leftmost (Schapire's thesis, section 2.8.2). */
public final class Register extends ModelWorld {
    static final List<String> ACTIONS = List.of("left", "right", "flip");
    static final List<String> SENSORS = List.of("bit");
    static final List<String> VALUES = List.of("0", "1");

    public Register(int size, UniformRandomProvider random) {
        super(new LabelledModel(graph(random.ints(size, 0, 2).toArray()), ACTIONS, SENSORS, VALUES));
    }

    /** Class {@code i} holds bit {@code i}, and class {@code size + i} its complement. */
    static UpdateGraph graph(int[] bits) {
        int size = bits.length;
        int[] flip = Tables.of(2 * size, c -> c % size == 0 ? size - c : c);
        int[][] sources = {rotation(size, 1), rotation(size, -1), flip};
        int[] values = Tables.of(2 * size, c -> c < size ? bits[c] : 1 - bits[c - size]);
        return new UpdateGraph(sources, new int[] {0}, values);
    }

    private static int[] rotation(int size, int leftward) {
        return Tables.of(2 * size, c -> c / size * size + Math.floorMod(c + leftward, size));
    }

    /** The bits from left to right. */
    public int[] bits() {
        int[] values = Graphs.valuesOf(this);
        return Arrays.copyOf(values, values.length / 2);
    }
}
