package org.wander.sweep.runs;

import static java.util.Objects.requireNonNullElse;

import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.wander.sim.Binary;
import org.wander.sim.CurvePoint;
import org.wander.sim.Status;

/**
 * How one run ended. All but {@code seconds} is decided by the run's settings and seed.
 *
 * @param metGoal whether the robot met the scenario's {@code until}
 * @param model null if the run failed with no model to show
 * @param counts the learner's costs other than moves, by name
 * @param note what else the user should know, such as why the run failed; often empty
 * @param curve empty for the runs of a cell beyond the first {@link #MAX_CURVES_PER_CELL}
 */
public record Outcome(
        int run,
        Status status,
        boolean metGoal,
        long ticks,
        @Nullable Learned model,
        Map<String, Long> counts,
        String note,
        double seconds,
        List<CurvePoint> curve) {

    /** More would not visibly move a median curve. */
    public static final int MAX_CURVES_PER_CELL = 1000;

    private static final long NEVER = -1;

    /**
     * The final model's figures.
     *
     * @param inspected whether the world can show that a model is exact
     * @param noise the learner's estimate of the chance that a sensor's value is wrong
     */
    public record Learned(
            boolean inspected, @Nullable Long exactAt, double accuracy, String kind, int size, double noise) {

        private void write(DataOutput out) throws IOException {
            out.writeBoolean(inspected);
            out.writeLong(requireNonNullElse(exactAt, NEVER));
            out.writeDouble(accuracy);
            Binary.writeText(out, kind);
            out.writeInt(size);
            out.writeDouble(noise);
        }

        private static Learned read(DataInputStream in) throws IOException {
            boolean inspected = in.readBoolean();
            long exactAt = in.readLong();
            return new Learned(
                    inspected,
                    exactAt == NEVER ? null : exactAt,
                    in.readDouble(),
                    Binary.readText(in),
                    in.readInt(),
                    in.readDouble());
        }
    }

    static Outcome failure(int run, String reason) {
        return new Outcome(run, Status.FAILED, false, 0, null, Map.of(), reason, 0, List.of());
    }

    /** Whether it ran in a world that cannot be inspected, such as an external program. */
    public boolean isExternal() {
        return model != null && !model.inspected();
    }

    public byte[] encode() {
        return Binary.bytesOf(out -> {
            out.writeInt(run);
            Binary.writeText(out, status.name());
            out.writeBoolean(metGoal);
            out.writeLong(ticks);
            out.writeBoolean(model != null);
            if (model != null) {
                model.write(out);
            }
            Binary.writeMap(out, counts, DataOutput::writeLong);
            Binary.writeText(out, note);
            out.writeDouble(seconds);
            Binary.writeList(out, curve, Outcome::writePoint);
            for (CurvePoint point : curve) {
                out.writeFloat((float) point.nextReading());
                out.writeFloat((float) point.chance());
            }
            for (CurvePoint point : curve) {
                out.writeFloat((float) point.rightEdges());
            }
        });
    }

    public static Outcome decode(byte[] bytes) throws IOException {
        DataInputStream in = Binary.input(bytes);
        return new Outcome(
                in.readInt(),
                Status.valueOf(Binary.readText(in)),
                in.readBoolean(),
                in.readLong(),
                in.readBoolean() ? Learned.read(in) : null,
                Binary.readMap(in, DataInputStream::readLong),
                Binary.readText(in),
                in.readDouble(),
                readCurve(in));
    }

    /** The forecasts and the right edges come last, as earlier releases stored neither. */
    private static List<CurvePoint> readCurve(DataInputStream in) throws IOException {
        List<CurvePoint> curve = new ArrayList<>(Binary.readList(in, Outcome::readPoint));
        for (int i = 0; i < curve.size() && in.available() > 0; i++) {
            curve.set(i, curve.get(i).withForecasts(in.readFloat(), in.readFloat()));
        }
        for (int i = 0; i < curve.size() && in.available() > 0; i++) {
            curve.set(i, curve.get(i).withRightEdges(in.readFloat()));
        }
        return curve;
    }

    private static void writePoint(DataOutput out, CurvePoint point) throws IOException {
        out.writeLong(point.tick());
        out.writeFloat((float) point.accuracy());
        out.writeInt(point.modelSize());
        out.writeFloat((float) point.horizon());
    }

    private static CurvePoint readPoint(DataInputStream in) throws IOException {
        return new CurvePoint("", in.readLong(), in.readFloat(), in.readInt(), in.readFloat());
    }
}
