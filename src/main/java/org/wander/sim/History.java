package org.wander.sim;

import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.wander.learn.Briefing.Prior;
import org.wander.learn.Stage;
import org.wander.learn.mind.Mind;
import org.wander.learn.mind.Ticks;
import org.wander.world.SimulatedWorld;
import org.wander.world.World;

/**
 * Feeds a mind its ticks, and keeps what it takes to bring the mind and its world back to the present.
 *
 * <p>A learner's insides are never stored. The history is a snapshot from the start of the episode and the ticks since,
 * which any later learner can replay. Once the episode is over, a snapshot alone is enough. A simulated world gives its
 * readings again, so only its actions are kept.
 */
final class History {
    private static final int BREAK = -1;
    private static final int LOST_HELPER = -2;

    /** Comes before an action that the learner did not choose. */
    private static final int STEERED = -3;

    private final World world;
    private final Mind mind;
    private final boolean keepsReadings;
    private long episode;
    private byte[] episodeStart;
    private NumberLog log = new NumberLog();

    History(World world, Mind mind) {
        this.world = world;
        this.mind = mind;
        this.keepsReadings = !(world instanceof SimulatedWorld);
        this.episodeStart = snapshot();
    }

    /** Shows the mind a tick, and says whether that began a new episode. */
    boolean observe(int action, int[] reading) {
        if (mind.stage() == Stage.LEARNING) {
            if (mind.isSteered()) {
                log.add(STEERED);
            }
            log.add(action);
            for (int sensor = 0; keepsReadings && sensor < reading.length; sensor++) {
                log.add(reading[sensor]);
            }
        }
        mind.observe(action, reading);
        return followEpisode();
    }

    /** Says whether that began a new episode. */
    boolean loseTrack() {
        log.add(BREAK);
        mind.loseTrack();
        return followEpisode();
    }

    void dropHelper() {
        log.add(LOST_HELPER);
        mind.dropHelper();
    }

    private boolean followEpisode() {
        if (mind.episode() == episode) {
            return false;
        }
        startLog();
        return true;
    }

    private void startLog() {
        episode = mind.episode();
        episodeStart = snapshot();
        log = new NumberLog();
    }

    void save(DataOutput out) throws IOException {
        if (mind.stage() != Stage.LEARNING) {
            startLog();
        }
        out.write(episodeStart);
        log.write(out);
    }

    /** Restores the snapshot, and gives the ticks that remain to {@link #replay}. */
    PrimitiveIterator.OfInt restore(DataInputStream in, int format) throws IOException {
        if (world instanceof SimulatedWorld simulated) {
            simulated.restore(Binary.input(Binary.readBytes(in)));
        }
        mind.restore(MindCodec.read(
                in, format, world.actions().size(), world.sensors().size()));
        startLog();
        return NumberLog.read(in);
    }

    /**
     * A learner that chooses otherwise than the one that made the moves could not follow its experiments. It takes over
     * the model that was found, with all the ticks as a log.
     *
     * @param progress is told the number of moves so far
     */
    void replay(PrimitiveIterator.OfInt ticks, Supplier<Optional<Prior>> found, LongConsumer progress) {
        Ticks all = new Ticks(world.sensors().size());
        int[] reading = new int[world.sensors().size()];
        boolean isSameLearner = true;
        for (long moves = 0; ticks.hasNext(); ) {
            int action = ticks.nextInt();
            if (action == LOST_HELPER) {
                if (isSameLearner) {
                    dropHelper();
                }
                continue;
            }
            if (action == BREAK) {
                all.addBreak();
                if (isSameLearner) {
                    loseTrack();
                }
                continue;
            }
            if (action == STEERED) {
                action = ticks.nextInt();
                mind.steer(action);
            }
            // Choosing changes a learner, so it must choose again.
            isSameLearner = isSameLearner && mind.nextAction() == action;
            if (keepsReadings) {
                Arrays.setAll(reading, _ -> ticks.nextInt());
            } else {
                world.act(action, reading);
            }
            if (action < world.actions().size()) {
                all.add(action, reading);
            }
            if (isSameLearner) {
                observe(action, reading);
            }
            progress.accept(++moves);
        }
        if (!isSameLearner) {
            mind.takeOver(found.get(), all);
            startLog();
        }
    }

    private byte[] snapshot() {
        return Binary.bytesOf(out -> {
            if (world instanceof SimulatedWorld simulated) {
                Binary.writeBytes(out, Binary.bytesOf(simulated::save));
            }
            MindCodec.write(out, mind.snapshot());
        });
    }
}
