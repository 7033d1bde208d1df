package org.wander.sim;

import it.unimi.dsi.fastutil.ints.IntList;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Briefing.Prior;
import org.wander.learn.Outlook;
import org.wander.learn.Stage;
import org.wander.learn.UnsuitableWorldException;
import org.wander.learn.mind.Mind;
import org.wander.model.Costs;
import org.wander.model.InputException;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.Resemblance;
import org.wander.text.Words;
import org.wander.world.RestartException;
import org.wander.world.SimulatedWorld;
import org.wander.world.World;
import org.wander.world.WorldException;
import org.wander.world.copies.HelperLostException;
import org.wander.world.copies.RemoteCopies;
import sim.engine.SimState;
import sim.engine.Steppable;

/**
 * A learner in a world of its own. Each step of a MASON schedule is one action, or one in each of the world's copies, until the robot stops. It uses nothing
 * of the {@link SimState}, so it can live in any MASON model.
 */
public final class Robot implements Steppable {
    private static final long serialVersionUID = 1L;
    private static final double NANOS_PER_SECOND = 1e9;

    private final Blueprint blueprint;
    private final World world;
    private final int actionCount;
    private final Mind mind;
    private final History history;
    private final Gauge gauge;
    private final Scorer scorer;
    private final ReadingWatch readingWatch;
    private final Expenses.Meter meter;
    private final Optional<Trips> trips;
    private final int[] reading;
    private final List<RobotListener> listeners = new ArrayList<>();

    /** Told of each answer, if a step is not to wait for it. */
    private @Nullable Runnable onAnswer;

    private Status status = Status.RUNNING;
    private long ticks;
    private int lastAction = Model.UNKNOWN;
    private long learningNanos;
    private @Nullable Model lastKept;
    private @Nullable String failure;
    private @Nullable RuntimeException fault;

    public Robot(Blueprint blueprint) {
        this.blueprint = blueprint;
        Streams streams = blueprint.streams();
        world = blueprint.world();
        actionCount = world.actions().size();
        reading = new int[world.sensors().size()];
        mind = new Mind(
                world.actions().size(),
                reading.length,
                blueprint.learners(),
                n -> streams.of("learner " + n),
                blueprint.background(),
                blueprint.advice());
        meter = new Expenses.Meter(blueprint.advice().costs(), actionCount);
        history = new History(world, mind);
        gauge = world instanceof SimulatedWorld simulated
                ? new ProbeGauge(simulated, streams.of("probes").nextLong())
                : new RecentGauge();
        readingWatch = new ReadingWatch(world, !(world instanceof SimulatedWorld));
        scorer = new Scorer(streams.robot(), gauge);
        trips = blueprint
                .goal()
                .map(goal -> new Trips(goal, world, blueprint.advice().costs(), streams));
        if (trips.isPresent() && !mind.canBeSteered()) {
            throw new InputException("this learner cannot have a 'goal'; auto, diversity and states can");
        }
    }

    public void addListener(RobotListener listener) {
        listeners.add(listener);
    }

    @Override
    public void step(SimState state) {
        if (status != Status.RUNNING) {
            return;
        }
        // The clock would cost a converged robot more than its tick does.
        boolean isLearning = mind.stage() == Stage.LEARNING;
        long began = isLearning ? System.nanoTime() : 0;
        boolean isOver = !send() && onAnswer != null;
        while (!isOver && status == Status.RUNNING) {
            isOver = move(isLearning);
        }
        if (isLearning) {
            learningNanos += System.nanoTime() - began;
        }
    }

    /** From now on, a step does nothing until the answers to its actions have come. */
    void stopWaiting(Runnable wake) {
        onAnswer = wake;
    }

    /** Sends the next round to worlds that answer on threads of their own, and says whether a step would not wait. */
    boolean send() {
        try {
            if (!(world instanceof RemoteCopies remote)) {
                return true;
            }
            IntList round = mind.round();
            int unaffordable = (int) Math.max(0, round.size() - (blueprint.maxTicks() - ticks));
            return remote.send(
                    round.subList(unaffordable, round.size()), Objects.requireNonNullElse(onAnswer, () -> {}));
        } catch (RuntimeException e) {
            fail(e);
            return true;
        }
    }

    boolean isAwaitingAnswers() {
        return world instanceof RemoteCopies remote && remote.isAwaitingAnswers();
    }

    /** Counts the actions whose answers will never be taken in. */
    void discardAnswers() {
        for (int left = world instanceof RemoteCopies remote ? remote.discardAnswers() : 0; left > 0; left--) {
            countUnanswered();
        }
    }

    /** Makes the next move, and says whether that ended the round. */
    private boolean move(boolean isLearning) {
        try {
            int move = mind.nextAction();
            world.act(move, reading);
            if (!isSimulated()) {
                listeners.forEach(listener -> listener.answered(this, move, reading));
            }
            takeIn(move);
            if (isLearning && isLeaders(move)) {
                readingWatch.observe(move, reading).ifPresent(this::report);
            }
            return isLeaders(move);
        } catch (HelperLostException e) {
            goOnWithout(e);
            return false;
        } catch (RestartException e) {
            goOnAfter(e);
        } catch (RuntimeException e) {
            if (e instanceof WorldException failed && failed.wasActionSent()) {
                countUnanswered();
            }
            discardAnswers();
            fail(e);
        }
        return true;
    }

    private boolean isLeaders(int move) {
        return move < actionCount;
    }

    private void goOnWithout(HelperLostException lost) {
        if (lost.wasActionSent()) {
            countUnanswered();
        }
        Optional.ofNullable(lost.getMessage()).filter(news -> !news.isEmpty()).ifPresent(this::remark);
        dropHelper();
    }

    /** Tells the learner that the next move, which is a helper's, got no answer. */
    public void dropHelper() {
        listeners.forEach(listener -> listener.lostHelper(this));
        history.dropHelper();
    }

    private void takeIn(int move) {
        ticks++;
        meter.count(move);
        if (isLeaders(move)) {
            learnFrom(move);
        } else {
            history.observe(move, reading);
        }
        updateStatus();
    }

    private void learnFrom(int action) {
        lastAction = action;
        Stage before = mind.stage();
        gauge.preview(mind, action, reading);
        if (history.observe(action, reading)) {
            keepConvergedModel();
            if (scorer.noteFailure(ticks, mind.wasSurprised())) {
                remark("a prediction failed at tick " + Words.number(ticks) + "; it is learning again");
            }
        }
        if (mind.stage() == Stage.STUCK && before != Stage.STUCK) {
            remark(mind.findings().evidence());
        } else if (mind.stage() == Stage.TRAPPED && before != Stage.TRAPPED && blueprint.until() != Until.CONVERGED) {
            ModelNotes.of(mind, ticks, world).forEach(this::remark);
        }
        if (trips.isPresent()) {
            trips.get().observe(ticks, action, reading, mind);
            followPlan();
        }
        boolean converged = blueprint.until() == Until.CONVERGED && mind.stage() == Stage.CONVERGED;
        if (converged || scorer.isDue(ticks)) {
            scorer.check(ticks, mind, converged).ifPresent(this::announce);
        }
    }

    private void followPlan() {
        trips.ifPresent(toGoal -> toGoal.nextAction().ifPresent(mind::steer));
    }

    /** Whether {@link #steer} would be heeded now. */
    public boolean canBeSteered() {
        return status == Status.RUNNING && mind.canBeSteered() && !isAwaitingAnswers();
    }

    /** Chooses the next action in the robot's place. It learns from the reading as from any other. */
    public void steer(int action) {
        if (canBeSteered()) {
            mind.steer(action);
        }
    }

    /** What the robot is doing now and why, in a sentence, or nothing if its learner does not say. */
    public String activity() {
        return trips.flatMap(Trips::activity).orElseGet(mind::activity);
    }

    private void report(ReadingWatch.Diagnosis diagnosis) {
        if (diagnosis.isHopeless()) {
            fail(new UnsuitableWorldException(diagnosis.text()));
        } else {
            remark(diagnosis.text());
        }
    }

    /** A robot that only loses its place, as it does at each skipped action, comes back to the same model. */
    private void keepConvergedModel() {
        mind.priorModel()
                .filter(model -> lastKept == null || !Resemblance.differOnlyInState(lastKept, model))
                .ifPresent(model -> {
                    lastKept = model;
                    listeners.forEach(listener -> listener.superseded(this, labelled(model)));
                });
    }

    private void goOnAfter(RestartException restart) {
        if (restart.wasActionSent()) {
            countUnanswered();
        }
        remark(String.valueOf(restart.getMessage()));
        if (status == Status.RUNNING) {
            loseTrack();
        }
    }

    /** Counts an action that was sent and never answered. */
    public void countUnanswered() {
        listeners.forEach(listener -> listener.unanswered(this));
        lastAction = Model.UNKNOWN;
        ticks++;
        updateStatus();
    }

    private void updateStatus() {
        if (blueprint.until() == Until.CONVERGED && mind.stage() == Stage.CONVERGED) {
            status = Status.CONVERGED;
        } else if (mind.stage() == Stage.TRAPPED
                && (blueprint.until() == Until.CONVERGED || ticks >= blueprint.maxTicks())) {
            status = Status.TRAPPED;
        } else if (blueprint.until() == Until.EXACT && scorer.isExact()) {
            status = Status.EXACT;
        } else if (ticks >= blueprint.maxTicks()) {
            status = Status.MAX_TICKS;
        }
    }

    /** Ends this robot alone, whatever went wrong in its world or learner. */
    private void fail(RuntimeException cause) {
        boolean explained = cause instanceof WorldException || cause instanceof UnsuitableWorldException;
        StackTraceElement[] frames = cause.getStackTrace();
        String reason =
                explained ? String.valueOf(cause.getMessage()) : cause + (frames.length > 0 ? " at " + frames[0] : "");
        status = Status.FAILED;
        failure = reason;
        fault = cause;
        world.close();
        remark(reason);
    }

    private void announce(CurvePoint point) {
        listeners.forEach(listener -> listener.scored(point));
    }

    private void remark(String remark) {
        listeners.forEach(listener -> listener.remarked(this, remark));
    }

    /** Stops the robot short of its goal. This also withdraws a failure, which the interruption may have caused. */
    public void interrupt() {
        status = Status.INTERRUPTED;
        failure = null;
    }

    public String name() {
        return blueprint.streams().robot();
    }

    public World world() {
        return world;
    }

    public boolean isSimulated() {
        return world instanceof SimulatedWorld;
    }

    public Status status() {
        return status;
    }

    /** What was thrown, if the robot has failed. */
    public Optional<RuntimeException> fault() {
        return Optional.ofNullable(status == Status.FAILED ? fault : null);
    }

    public long ticks() {
        return ticks;
    }

    /** The action of the last tick, or {@link Model#UNKNOWN} before the first or if it got no answer. */
    public int lastAction() {
        return lastAction;
    }

    public int[] lastReading() {
        return reading.clone();
    }

    /** The best model so far, in step with the world. */
    public LabelledModel model() {
        return labelled(mind.model());
    }

    /** The edges of {@link #model} that a simulated world shows to be wrong, numbered as in {@link RobotResult}. */
    public List<Integer> wrongEdges() {
        return mind.model().size() <= RobotResult.LARGEST_WITH_WRONG_EDGES && !gauge.isExact(mind.model())
                ? gauge.edges(mind.model()).wrong()
                : List.of();
    }

    /** The best model without duplicate states or classes, as it is saved. */
    public LabelledModel bestModel() {
        return labelled(minimised());
    }

    /** What an unfinished machine has no known way back to is still worth keeping. */
    private Model minimised() {
        Model model = mind.model();
        return model instanceof MealyMachine machine ? machine.withoutDuplicates() : model.minimal();
    }

    private LabelledModel labelled(Model model) {
        Costs costs = blueprint.advice().costs();
        return new LabelledModel(
                model,
                world.actions(),
                world.sensors(),
                world.values(),
                ModelNotes.refutesReset(mind, costs) ? costs.withoutReset() : costs);
    }

    public Stage stage() {
        return mind.stage();
    }

    /** What lies ahead of a robot that is learning. */
    public Outlook outlook() {
        return mind.outlook();
    }

    /** The point that ends the curve here, unless the curve has one at this tick. */
    public Optional<CurvePoint> closingPoint() {
        return scorer.hasPointAt(ticks)
                ? Optional.empty()
                : Optional.of(
                        scorer.standing(ticks, minimised(), Phase.of(mind)).point());
    }

    /** How the robot has done so far. */
    public RobotResult result() {
        Model model = minimised();
        Scorer.Standing standing = scorer.standing(ticks, model, Phase.of(mind));
        List<String> notes =
                new ArrayList<>(Optional.ofNullable(failure).stream().toList());
        notes.addAll(ModelNotes.of(mind, ticks, world));
        ModelNotes.ofReset(mind, blueprint.advice().costs(), world.actions()).ifPresent(notes::add);
        readingWatch.note().filter(_ -> trust() != Trust.PASSED).ifPresent(notes::add);
        notes.addAll(world.remarks());
        Blueprint.Labels labels = blueprint.labels();
        return new RobotResult(
                name(),
                labels.world(),
                labels.learner(),
                labels.assisted(),
                status,
                ticks,
                isSimulated() ? standing.exactAt() != null : null,
                standing.exactAt(),
                standing.point().accuracy(),
                model.kind(),
                model.size(),
                learningNanos / NANOS_PER_SECOND,
                mind.findings(),
                scorer.surprises(),
                notes,
                trust(),
                meter.after(ticks),
                model.size() <= RobotResult.LARGEST_WITH_WRONG_EDGES ? standing.wrongEdges() : List.of(),
                trips.map(Trips::visits));
    }

    private Trust trust() {
        if (mind.stage() == Stage.CONVERGED || mind.stage() == Stage.TRAPPED) {
            return Trust.PASSED;
        }
        return mind.wasSurprised() ? Trust.REFUTED : Trust.UNFINISHED;
    }

    /** Writes what {@link #restore} needs. Call it between ticks. */
    public void save(DataOutput out) throws IOException {
        out.writeLong(ticks);
        out.writeLong(learningNanos);
        scorer.save(out);
        history.save(out);
        MindCodec.writeModel(out, mind.model());
        meter.save(out);
        if (trips.isPresent()) {
            trips.get().save(out);
        }
    }

    /**
     * Brings a new robot from the same blueprint to where one saved in that format was. One that had failed tries again.
     *
     * @param savedModel what the robot had found, for the first format, which does not hold that
     */
    public void restore(DataInputStream in, int format, Supplier<Optional<Prior>> savedModel) throws IOException {
        ticks = in.readLong();
        learningNanos = in.readLong();
        scorer.restore(in, format);
        PrimitiveIterator.OfInt pastTicks = history.restore(in, format);
        Optional<Prior> found = format == 1
                ? Optional.empty()
                : Optional.of(Prior.guess(MindCodec.readModel(in, actionCount, reading.length), true));
        if (format > 2) {
            meter.restore(in);
        }
        if (trips.isPresent()) {
            trips.get().restore(in);
        }
        try {
            history.replay(
                    pastTicks,
                    () -> found.or(savedModel),
                    moves -> listeners.forEach(listener -> listener.replayed(this, moves)));
            followPlan();
            updateStatus();
        } catch (UnsuitableWorldException e) {
            fail(e);
        }
    }

    /** Takes in an answer that was recorded after the robot was last saved. */
    public void recall(int action, int[] recorded) {
        System.arraycopy(recorded, 0, reading, 0, reading.length);
        try {
            mind.nextAction();
            takeIn(action);
        } catch (UnsuitableWorldException e) {
            fail(e);
        }
    }

    /** Tells the learner that the world may be in any state, as when its program has been started again. */
    public void loseTrack() {
        listeners.forEach(listener -> listener.lostTrack(this));
        trips.ifPresent(Trips::dropPlan);
        if (history.loseTrack()) {
            keepConvergedModel();
        }
    }
}
