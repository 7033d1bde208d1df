package org.wander.sim;

import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Inquiry;
import org.wander.learn.Stage;
import org.wander.model.Model;
import org.wander.model.UpdateGraph;

/**
 * Decides when a robot is scored, and remembers since when its model has been exact.
 *
 * <p>The gaps grow with the ticks since the start or the last surprise, so a run of any length costs little time and
 * gives a few hundred points.
 */
final class Scorer {
    private static final int CHECKS_BEFORE_THINNING = 500;
    private static final int POINTS_BEFORE_THINNING = 20;

    /** Each step of a probe copies every class, so a graph with more than this many is scored less often. */
    private static final int LARGE_GRAPH = 300;

    private static final int COSTLY_POINTS_BEFORE_THINNING = 4;

    /** Each check copies the model, so one with more transitions than this is checked less often. */
    private static final int MANY_TRANSITIONS = 1000;

    private static final int COSTLY_CHECKS_BEFORE_THINNING = 100;
    private static final int MAX_SURPRISES = 10;
    private static final int MAX_POINTS_FOR_EXACTNESS = 100;
    private static final long NEVER = -1;

    private final String robot;
    private final Gauge gauge;
    private final LongArrayList surprises = new LongArrayList();
    private long nextCheck = 1;
    private long nextPoint = 1;
    private long lastPoint = NEVER;
    private long exactAt = NEVER;
    private long timesMadeExact;

    /** A point, the tick since which the model has been exact if it is, and its edges that are known to be wrong. */
    record Standing(CurvePoint point, @Nullable Long exactAt, IntList wrongEdges) {}

    Scorer(String robot, Gauge gauge) {
        this.robot = robot;
        this.gauge = gauge;
    }

    boolean isDue(long tick) {
        return tick >= nextCheck;
    }

    boolean isExact() {
        return exactAt != NEVER;
    }

    boolean hasPointAt(long tick) {
        return lastPoint == tick;
    }

    List<Long> surprises() {
        return List.copyOf(surprises);
    }

    /** A converged model has just failed. Says whether this is among the first few times, which are recorded. */
    boolean noteFailure(long tick, boolean unexpected) {
        nextCheck = tick;
        boolean recorded = unexpected && surprises.size() < MAX_SURPRISES;
        if (recorded) {
            surprises.add(tick);
            nextPoint = tick;
        }
        return recorded;
    }

    /** Checks the model, and gives a point for the curve if one is due or the model has just become exact. */
    Optional<CurvePoint> check(long tick, Inquiry learner, boolean isLastTick) {
        Model model = learner.model();
        boolean exact = gauge.isExact(model);
        long age = tick - (surprises.isEmpty() ? 0 : surprises.topLong());
        // A world that keeps throwing the robot off must not fill the curve with recoveries.
        boolean newlyExact = exact && !isExact() && ++timesMadeExact <= MAX_POINTS_FOR_EXACTNESS;
        exactAt = exactSince(tick, exact);
        Optional<CurvePoint> point = Optional.empty();
        if (tick >= nextPoint || isLastTick || newlyExact) {
            point = Optional.of(standing(tick, model, exact, Phase.of(learner)).point());
            lastPoint = tick;
            boolean costly = model instanceof UpdateGraph && model.size() > LARGE_GRAPH;
            nextPoint = tick + 1 + age / (costly ? COSTLY_POINTS_BEFORE_THINNING : POINTS_BEFORE_THINNING);
        }
        boolean settled = learner.stage() != Stage.LEARNING;
        nextCheck = settled ? nextPoint : Math.min(nextPoint, tick + 1 + age / checksBeforeThinning(model));
        return point;
    }

    private static int checksBeforeThinning(Model model) {
        boolean costly = (long) model.size() * model.actionCount() > MANY_TRANSITIONS;
        return costly ? COSTLY_CHECKS_BEFORE_THINNING : CHECKS_BEFORE_THINNING;
    }

    /** Scores the model without changing anything, so that looking at a run never alters it. */
    Standing standing(long tick, Model model, Phase phase) {
        return standing(tick, model, gauge.isExact(model), phase);
    }

    private long exactSince(long tick, boolean exact) {
        if (!exact) {
            return NEVER;
        }
        return isExact() ? exactAt : tick;
    }

    private Standing standing(long tick, Model model, boolean exact, Phase phase) {
        Gauge.Score score = gauge.score(model, exact);
        EdgeGauge.Edges edges = exact ? EdgeGauge.Edges.ALL_RIGHT : gauge.edges(model);
        CurvePoint point = new CurvePoint(
                robot,
                tick,
                score.accuracy(),
                model.size(),
                score.horizon(),
                score.forecasts().byModel(),
                score.forecasts().byChance(),
                edges.share(),
                phase);
        return new Standing(point, exact ? exactSince(tick, true) : null, edges.wrong());
    }

    void save(DataOutput out) throws IOException {
        out.writeLong(nextCheck);
        out.writeLong(nextPoint);
        out.writeLong(lastPoint);
        out.writeLong(exactAt);
        out.writeLong(timesMadeExact);
        Binary.writeList(out, surprises, DataOutput::writeLong);
        gauge.save(out);
    }

    void restore(DataInputStream in, int format) throws IOException {
        nextCheck = in.readLong();
        nextPoint = in.readLong();
        lastPoint = in.readLong();
        exactAt = in.readLong();
        timesMadeExact = in.readLong();
        surprises.addAll(Binary.readList(in, DataInputStream::readLong));
        gauge.restore(in, format);
    }
}
