package org.wander.sweep.runs;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOConsumer;
import org.wander.store.Frames;

/**
 * The outcomes of a sweep's finished runs, appended to one file as they arrive. Memory holds only where each lies. Any
 * thread may use it.
 */
public final class OutcomeLog implements Closeable {
    public static final String NAME = "outcomes.bin";

    private static final int READ_AHEAD_BYTES = 512;

    private final RandomAccessFile file;

    /** For each run, one more than its outcome's place in the file, or 0 if it has none. */
    private final LongArrayList places = new LongArrayList();

    private final SortedSet<String> countNames = new TreeSet<>();
    private long end;
    private int size;

    /**
     * Opens or creates the log. It is cut at the first entry that is not sound, and those runs count as not done.
     *
     * @param stands whether an outcome that is there already still holds, or its run must be done again
     */
    public OutcomeLog(Path folder, Predicate<Outcome> stands) throws IOException {
        this(folder, stands, true);
    }

    /** The outcomes so far, without touching the file, to which a sweep may still be adding. */
    public static OutcomeLog readOnly(Path folder) throws IOException {
        return new OutcomeLog(folder, outcome -> true, false);
    }

    private OutcomeLog(Path folder, Predicate<Outcome> stands, boolean writable) throws IOException {
        file = new RandomAccessFile(folder.resolve(NAME).toFile(), writable ? "rw" : "r");
        try {
            DataInputStream in = entriesFrom(0);
            for (byte[] entry = Frames.next(in); entry != null; entry = Frames.next(in)) {
                Outcome outcome = Outcome.decode(entry);
                if (stands.test(outcome)) {
                    index(outcome);
                }
                end += Frames.HEADER_BYTES + entry.length;
            }
            if (writable) {
                file.setLength(end);
            }
        } catch (IOException e) {
            file.close();
            throw e;
        }
    }

    /** Once this returns, killing the process cannot lose the outcome. */
    public synchronized void add(Outcome outcome) throws IOException {
        byte[] frame = Frames.around(outcome.encode());
        file.seek(end);
        file.write(frame);
        index(outcome);
        end += frame.length;
    }

    /** Waits until the outcomes are on the disk, where they also survive a power cut. */
    public void force() throws IOException {
        file.getFD().sync();
    }

    public synchronized boolean has(int run) {
        return run < places.size() && places.getLong(run) > 0;
    }

    public synchronized Optional<Outcome> find(int run) throws IOException {
        if (!has(run)) {
            return Optional.empty();
        }
        byte[] entry = Frames.next(entriesFrom(places.getLong(run) - 1));
        if (entry == null) {
            throw new IOException(NAME + " was changed by another program");
        }
        return Optional.of(Outcome.decode(entry));
    }

    /** Passes on the outcomes of those of the runs that are done, in their order, holding one at a time. */
    public void forEach(IntStream runs, IOConsumer<Outcome> action) throws IOException {
        for (PrimitiveIterator.OfInt each = runs.filter(this::has).iterator(); each.hasNext(); ) {
            action.accept(find(each.nextInt()).orElseThrow());
        }
    }

    /** How many runs are done. */
    public synchronized int size() {
        return size;
    }

    /** The name of every cost that some learner has counted, in order. */
    public synchronized List<String> countNames() {
        return List.copyOf(countNames);
    }

    @Override
    public synchronized void close() throws IOException {
        file.close();
    }

    /** Notes that the outcome lies at the log's present end. */
    private void index(Outcome outcome) {
        while (places.size() <= outcome.run()) {
            places.add(0);
        }
        if (places.set(outcome.run(), end + 1) == 0) {
            size++;
        }
        countNames.addAll(outcome.counts().keySet());
    }

    private DataInputStream entriesFrom(long place) throws IOException {
        file.seek(place);
        return new DataInputStream(
                new BufferedInputStream(Channels.newInputStream(file.getChannel()), READ_AHEAD_BYTES));
    }
}
