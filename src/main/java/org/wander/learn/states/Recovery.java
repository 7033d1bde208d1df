package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Findings;
import org.wander.learn.Stage;
import org.wander.learn.TraceLearner;
import org.wander.learn.states.Stories.Story;
import org.wander.model.Comparison;
import org.wander.model.MealyMachine;

/**
 * The cheapest hopes for an earlier model: that the robot has only lost its place in it, or that one edge has changed.
 * The robot makes the moves on which the {@link Stories} disagree, until one is left or none.
 */
final class Recovery implements Phase {
    /** The moves in which another story may yet overtake the best. */
    private static final int MOVES_TO_CONFIRM = 40;
    /** Noise can keep two stories level for ever. */
    private static final int MAX_MOVES = 2000;

    enum Outcome {
        UNDECIDED,
        /** The model holds as it was. */
        PLACED,
        /** One story is left, but its model has failed or been edited, and must be tested again. */
        IN_DOUBT,
        FAILED
    }

    private final History history;
    private final MealyMachine earlier;
    private final Findings faults;
    private final Stories stories;
    private final UniformRandomProvider random;
    private final Plan plan = new Plan();
    private int moves;
    /** Whether the learner was called in by a failed prediction, and shown the ticks that led to it. */
    private boolean surprised;

    Recovery(History history, MealyMachine earlier, Findings faults, UniformRandomProvider random) {
        this.history = history;
        this.earlier = earlier;
        this.faults = faults;
        this.random = random;
        stories = new Stories(history, earlier, faults);
    }

    @Override
    public History history() {
        return history;
    }

    @Override
    public void catchUp(boolean obeyed) {
        plan.advance();
        if (!obeyed) {
            plan.drop();
        }
        moves += obeyed ? 1 : 0;
        surprised |= moves == 0;
        while (history.isBehind()) {
            history.advance();
            // A change would have shown in those ticks. Later misses are noise.
            stories.advance(history.now() - 1, moves == 0);
        }
    }

    Outcome outcome() {
        if (stories.all().isEmpty() || moves > MAX_MOVES) {
            return Outcome.FAILED;
        }
        if (moves < MOVES_TO_CONFIRM || rival().isPresent()) {
            return Outcome.UNDECIDED;
        }
        return best().edit() == null && (!surprised || faults.slips() > 0) ? Outcome.PLACED : Outcome.IN_DOUBT;
    }

    @Override
    public int nextAction() {
        if (outcome() == Outcome.PLACED) {
            return TraceLearner.NO_QUESTION;
        }
        while (plan.isDone()) {
            Optional<Story> rival = rival();
            if (rival.isEmpty()) {
                return random.nextInt(history.actionCount());
            }
            history.charge(10L * earlier.size() * earlier.actionCount());
            Comparison.shortestDifference(model(), stories.modelIn(rival.get()))
                    .ifPresentOrElse(actions -> plan.replace(IntList.of(actions)), () -> stories.drop(rival.get()));
        }
        return plan.nextAction();
    }

    /** A story that is as good as the best, or has another model. One that only needs more faults will die by itself. */
    private Optional<Story> rival() {
        return stories.all().stream()
                .skip(1)
                .filter(story -> story.bits() == best().bits() || !Objects.equals(story.edit(), best().edit()))
                .findFirst();
    }

    private Story best() {
        return stories.all().get(0);
    }

    /** The model and place of the best story or, if none is left, the earlier model in no known state. */
    @Override
    public MealyMachine model() {
        return stories.all().isEmpty() ? earlier.withCurrent(UNKNOWN) : stories.modelIn(best());
    }

    @Override
    public Stage stage() {
        return Stage.LEARNING;
    }

    @Override
    public Findings findings() {
        String evidence = "Unfinished: the robot was finding its place in its earlier model.";
        return new Findings(evidence, faults.noise(), faults.slips(), faults.counts());
    }

    @Override
    public boolean isSound() {
        return true;
    }
}
