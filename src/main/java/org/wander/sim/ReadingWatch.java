package org.wander.sim;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.wander.text.Words;
import org.wander.world.World;

/** Notices early the two kinds of answers from which nothing can be learned: all the same, and never the same. */
final class ReadingWatch {
    private static final int TICKS_OF_SAMENESS = 200;
    /** The later half of the ticks is judged at this tick, and again each time that they double. */
    private static final int FIRST_CHECK = 500;

    private static final int LEAST_NEW_VALUES = 12;
    /** A clock that ticks more slowly than the robot acts lets a few values straddle the halves. */
    private static final int NEW_PER_OLD = 4;
    /** No world that can be learned gives this many answers without repeating one. */
    private static final int HOPELESS = 3000;

    private static final int EXAMPLES_KEPT = 20;

    /** @param isHopeless whether going on would only waste the user's time */
    record Diagnosis(String text, boolean isHopeless) {}

    /** What one sensor has read after one action. */
    private static final class Answers {
        final Int2IntOpenHashMap firstSeen = new Int2IntOpenHashMap();
        final List<String> latestNew = new ArrayList<>();
        int count;
        int newLately;
        int oldLately;

        boolean keepChanging() {
            return newLately >= Math.max(LEAST_NEW_VALUES, NEW_PER_OLD * oldLately);
        }
    }

    private final World world;
    private final Answers[] answers;
    private int[] firstReading = {};
    private boolean hasVaried;
    private int ticks;
    private int nextCheck = FIRST_CHECK;
    private Optional<Diagnosis> diagnosis = Optional.empty();

    /** Only a world that {@code mayNeverRepeat} is watched for that. */
    ReadingWatch(World world, boolean mayNeverRepeat) {
        this.world = world;
        answers = new Answers
                [mayNeverRepeat ? world.actions().size() * world.sensors().size() : 0];
        Arrays.setAll(answers, _ -> new Answers());
    }

    /** Takes in a tick, and gives any news that the user should hear at once. */
    Optional<Diagnosis> observe(int action, int[] reading) {
        firstReading = ticks++ == 0 ? reading.clone() : firstReading;
        hasVaried = hasVaried || !Arrays.equals(reading, firstReading);
        for (int sensor = 0; sensor < reading.length && answers.length > 0; sensor++) {
            count(answers[action * reading.length + sensor], reading[sensor]);
        }
        if (ticks == TICKS_OF_SAMENESS && !hasVaried) {
            return Optional.of(new Diagnosis(sameness(), false));
        }
        return ticks == nextCheck ? check() : Optional.empty();
    }

    /** Why nothing has been learned, if the answers still do not repeat. */
    Optional<String> note() {
        return diagnosis.filter(found -> !found.isHopeless()).map(Diagnosis::text);
    }

    private void count(Answers own, int value) {
        own.count++;
        int first = own.firstSeen.getOrDefault(value, ticks);
        if (first == ticks) {
            own.firstSeen.put(value, ticks);
            own.latestNew.add(0, world.values().get(value));
            own.latestNew
                    .subList(Math.min(EXAMPLES_KEPT, own.latestNew.size()), own.latestNew.size())
                    .clear();
        }
        if (ticks > nextCheck / 2) {
            own.newLately += first == ticks ? 1 : 0;
            own.oldLately += first <= nextCheck / 2 ? 1 : 0;
        }
    }

    private String sameness() {
        List<String> values =
                Arrays.stream(firstReading).mapToObj(world.values()::get).toList();
        return "the answer never varies: all " + ticks + " so far were " + Words.quoted(String.join("\t", values))
                + ". Check that the device is on and connected. The robot goes on looking for a sequence that wakes it";
    }

    private Optional<Diagnosis> check() {
        Optional<Diagnosis> before = diagnosis;
        int sensors = world.sensors().size();
        IntList endless = IntArrayList.toList(IntStream.range(0, sensors)
                .filter(sensor -> IntStream.range(0, answers.length / sensors)
                                .mapToObj(action -> answers[action * sensors + sensor])
                                .mapToInt(own -> own.keepChanging() ? own.firstSeen.size() : 0)
                                .sum()
                        >= HOPELESS));
        if (endless.size() < sensors) {
            endless.forEach(world::ignore);
        }
        boolean isHopeless = (sensors == 1 || endless.size() == sensors)
                && Arrays.stream(answers)
                                .filter(own -> own.count == own.firstSeen.size())
                                .mapToInt(own -> own.count)
                                .sum()
                        >= HOPELESS;
        diagnosis = Arrays.stream(answers)
                .filter(Answers::keepChanging)
                .max(Comparator.comparingInt(own -> own.newLately))
                .map(own -> new Variation(own.latestNew))
                .map(variation -> new Diagnosis(
                        "The readings do not repeat, so no model can predict them. The part that varies is in brackets: "
                                + variation.shown()
                                + ". To hide it, add this to the world's mask: '"
                                + variation.mask().replace("'", "\\x27") + "'",
                        isHopeless));
        for (Answers own : answers) {
            own.newLately = 0;
            own.oldLately = 0;
        }
        nextCheck *= 2;
        return diagnosis.filter(found -> before.isEmpty() || found.isHopeless());
    }
}
