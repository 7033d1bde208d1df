package org.wander.store;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.wander.model.InputException;
import org.wander.scenario.PackedScenario;
import org.wander.sim.Binary;

/**
 * All that a run needs to go on from one tick. It is stored as gzip, whose checksum finds any damage.
 *
 * @param format the version of the robots' bytes
 * @param command the arguments that repeat the run
 * @param scenarioFromRun the scenario's folder as seen from the run's, in case both are moved
 * @param curveBytes how much of the curve file had been written
 */
public record Checkpoint(
        int format,
        List<String> command,
        PackedScenario scenario,
        String scenarioFromRun,
        long curveBytes,
        List<SavedRobot> robots) {
    private static final String MAGIC = "wander checkpoint";
    /** The version that is written. Every earlier one is still read. */
    public static final int FORMAT = 3;

    /** A robot's own bytes, and the names of the values that its world had shown. */
    public record SavedRobot(List<String> values, ByteBuffer state) {}

    byte[] encode() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (OutputStream zipped = new GZIPOutputStream(file)) {
            zipped.write(Binary.bytesOf(this::write));
        }
        return file.toByteArray();
    }

    private void write(DataOutput out) throws IOException {
        out.writeUTF(MAGIC);
        out.writeInt(format);
        Binary.writeList(out, command, Binary::writeText);
        scenario.write(out);
        Binary.writeText(out, scenarioFromRun);
        out.writeLong(curveBytes);
        Binary.writeList(out, robots, (to, robot) -> {
            Binary.writeList(to, robot.values(), Binary::writeText);
            Binary.writeBytes(to, robot.state().array());
        });
    }

    /** Throws an {@link IOException} for damage, and an {@link InputException} for a newer format. */
    static Checkpoint decode(byte[] file) throws IOException {
        DataInputStream in = Binary.input(unzip(file));
        if (!in.readUTF().equals(MAGIC)) {
            throw new IOException("it is not a checkpoint");
        }
        int format = in.readInt();
        if (format < 1 || format > FORMAT) {
            throw new InputException("the checkpoint has format " + format
                    + ", which needs a newer Wander; this one reads up to " + FORMAT);
        }
        return new Checkpoint(
                format,
                Binary.readList(in, Binary::readText),
                PackedScenario.read(in),
                Binary.readText(in),
                in.readLong(),
                Binary.readList(
                        in,
                        from -> new SavedRobot(
                                Binary.readList(from, Binary::readText), ByteBuffer.wrap(Binary.readBytes(from)))));
    }

    private static byte[] unzip(byte[] file) throws IOException {
        // It was in memory twice when it was written, so a sound checkpoint is smaller than this.
        int limit = (int) Math.min(Integer.MAX_VALUE / 2, Runtime.getRuntime().maxMemory() / 3);
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(file))) {
            byte[] content = in.readNBytes(limit);
            if (in.read() != -1) {
                throw new InputException("the checkpoint is too large for this Java heap; raise it with -Xmx");
            }
            return content;
        }
    }
}
