package org.wander.model;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Arrays of numbers, as models are made of. */
public final class Tables {
    private Tables() {}

    public static int[] of(int length, IntUnaryOperator entry) {
        int[] table = new int[length];
        Arrays.setAll(table, entry);
        return table;
    }

    public static int[] unknown(int length) {
        return of(length, _ -> UNKNOWN);
    }

    /** The numbers from 0. */
    public static IntList upTo(int count) {
        return IntArrayList.wrap(of(count, number -> number));
    }

    static void write(DataOutput out, int[] table) throws IOException {
        for (int entry : table) {
            out.writeInt(entry);
        }
    }

    static int[] read(DataInput in, int length) throws IOException {
        int[] table = new int[length];
        for (int i = 0; i < length; i++) {
            table[i] = in.readInt();
        }
        return table;
    }
}
