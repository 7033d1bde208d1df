package org.wander.run;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.wander.learn.Stage;
import org.wander.learn.mind.Mind;
import org.wander.sim.Robot;
import org.wander.store.TraceFile;

/**
 * Writes the answers that one robot learns from. Those that a finished model predicts teach nothing, so only the last
 * few are held, in case the model fails.
 */
final class TraceKeeper implements Closeable {
    private final Robot robot;
    private final TraceFile file;
    private final Deque<Answer> held = new ArrayDeque<>();

    /** A stretch is named after its first tick. */
    private long episode;

    private boolean isAtBreak = true;
    private boolean isAfterGap;

    private record Answer(long tick, boolean followsBreak, int action, List<String> reading) {}

    TraceKeeper(Path folder, Robot robot) throws IOException {
        this.robot = robot;
        file = new TraceFile(folder, robot.name(), robot.world().sensors());
    }

    void add(int action, List<String> reading) throws IOException {
        held.add(new Answer(robot.ticks() + 1, isAtBreak, action, reading));
        isAtBreak = false;
        writeIfLearning();
        if (held.size() > Mind.RECENT_TICKS) {
            held.remove();
            isAfterGap = true;
        }
    }

    void addBreak() {
        isAtBreak = true;
    }

    private void writeIfLearning() throws IOException {
        while (robot.stage() == Stage.LEARNING && !held.isEmpty()) {
            Answer answer = held.remove();
            episode = answer.followsBreak() || isAfterGap ? answer.tick() : episode;
            isAfterGap = false;
            file.add(Long.toString(episode), robot.world().actions().get(answer.action()), answer.reading());
        }
    }

    void force() throws IOException {
        writeIfLearning();
        file.force();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
