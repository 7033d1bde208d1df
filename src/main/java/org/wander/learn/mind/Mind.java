package org.wander.learn.mind;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Advice;
import org.wander.learn.Briefing;
import org.wander.learn.Briefing.Prior;
import org.wander.learn.Findings;
import org.wander.learn.Learner;
import org.wander.learn.Outlook;
import org.wander.learn.Resilient;
import org.wander.learn.Stage;
import org.wander.learn.Team;
import org.wander.learn.Trap;
import org.wander.model.InputException;
import org.wander.model.Model;

/**
 * A robot's thinking over a whole run, as a series of episodes. In each, a new learner works until it converges or is
 * stuck. Then the learner is let go, and a {@link Patrol} runs its model in constant memory. A failed prediction starts
 * the next episode, with that model as the prior.
 */
public final class Mind implements Resilient {
    /** The ticks before a failed prediction that the next learner is shown. */
    public static final int RECENT_TICKS = 256;

    private final int actionCount;
    private final int sensorCount;
    private final Function<Briefing, Learner> learners;
    private final LongFunction<UniformRandomProvider> randomOfEpisode;

    private final Advice advice;
    private final RecentTicks recent;

    /** The moves of this round that have yet to be observed, the next one last. */
    private final IntArrayList round = new IntArrayList();

    private long episode;
    private Background background;
    private Learner current;
    private Stage stage = Stage.LEARNING;
    private Optional<Trap> trap = Optional.empty();
    private long ticksOnPatrol;
    private boolean wasSurprised;
    private boolean isSteered;

    /**
     * All that a mind needs to go on from a tick at which no learner has state of its own.
     *
     * @param background the patrol's model and the recent ticks, or while learning, what the episode began with
     * @param wasSurprised whether the episode began because a model failed that was not expected to
     */
    public record Snapshot(
            long episode,
            Stage stage,
            Background background,
            Patrol.State patrol,
            boolean wasSurprised,
            Optional<Trap> trap) {}

    public Mind(
            int actionCount,
            int sensorCount,
            Function<Briefing, Learner> learners,
            LongFunction<UniformRandomProvider> randomOfEpisode,
            Background background,
            Advice advice) {
        this.advice = advice;
        this.actionCount = actionCount;
        this.sensorCount = sensorCount;
        this.learners = learners;
        this.randomOfEpisode = randomOfEpisode;
        this.recent = new RecentTicks(sensorCount);
        this.background = background;
        this.current = newLearner();
        boolean needsMainLearner = !background.isEmpty() || !advice.examples().isEmpty() || advice.copies() > 1;
        if (needsMainLearner && !(current instanceof Team)) {
            throw new InputException(
                    "this learner cannot use 'logs', 'start-from', 'examples' or 'copies'; auto, diversity and states can");
        }
        showPast();
    }

    @Override
    public int nextAction() {
        return round().topInt();
    }

    /**
     * The moves that are left of this round, the next one last. A move is a copy's number times the number of actions,
     * plus its action. The leader's is always there, and is observed last.
     */
    public IntArrayList round() {
        if (round.isEmpty()) {
            isSteered = false;
            round.push(current.nextAction());
            for (int copy = 1; copy < advice.copies() && current instanceof Team team; copy++) {
                int action = team.helperAction(copy);
                if (action != Team.WAIT) {
                    round.push(copy * actionCount + action);
                }
            }
        }
        return round;
    }

    /** Whether its learner can follow actions that another has chosen. */
    public boolean canBeSteered() {
        return current instanceof Resilient || current instanceof Patrol;
    }

    /** Makes this action the whole of the next round, without asking the learner. */
    public void steer(int action) {
        round.clear();
        round.push(action);
        isSteered = true;
    }

    /** Whether the next move is not the learner's choice. */
    public boolean isSteered() {
        return isSteered && !round.isEmpty();
    }

    /** Takes note that the next move, which is a helper's, got no answer. */
    public void dropHelper() {
        if (round().size() > 1) {
            ((Team) current).dropHelper(round.popInt() / actionCount);
        }
    }

    @Override
    public void observe(int move, int[] reading) {
        if (move < actionCount) {
            observeLeader(move, reading);
        } else if (round.size() > 1 && round.topInt() == move) {
            ((Team) current).observeHelper(round.popInt() / actionCount, move % actionCount, reading);
        }
    }

    private void observeLeader(int action, int[] reading) {
        int chosen = round.isEmpty() ? Model.UNKNOWN : round.getInt(0);
        round.clear();
        recent.add(action, reading);
        if (current instanceof Patrol patrol) {
            patrol.observe(action, reading);
            ticksOnPatrol++;
            if (patrol.isSurprised()) {
                beginEpisode(!patrol.findings().faults().losePlace());
            }
        } else if (action == chosen || current instanceof Resilient) {
            current.observe(action, reading);
            patrolIfDone();
        } else {
            // A run stored by a release whose learner chose differently.
            beginEpisode(false);
        }
    }

    @Override
    public void loseTrack() {
        round.clear();
        recent.clear();
        if (current instanceof Resilient learner) {
            learner.loseTrack();
        } else {
            beginEpisode(false);
        }
    }

    @Override
    public Model model() {
        return current.model();
    }

    @Override
    public Stage stage() {
        return stage;
    }

    @Override
    public Findings findings() {
        return current.findings();
    }

    @Override
    public Outlook outlook() {
        return current.outlook();
    }

    @Override
    public String activity() {
        return current.activity();
    }

    @Override
    public Optional<Trap> trap() {
        return trap.map(found -> new Trap(found.ticksSince() + ticksOnPatrol, found.action()));
    }

    /** The model that had converged before this episode, in the state that it was in when it failed. */
    public Optional<Model> priorModel() {
        return background.prior().filter(Prior::isTested).map(Prior::model);
    }

    /** How many times the mind has gone back to learning. */
    public long episode() {
        return episode;
    }

    /** Whether this episode began because a model failed that was not expected to. */
    public boolean wasSurprised() {
        return wasSurprised;
    }

    /** Complete while patrolling, and at the first tick of an episode. */
    public Snapshot snapshot() {
        return current instanceof Patrol patrol
                ? new Snapshot(episode, stage, backgroundNow(), patrol.state(), wasSurprised, trap())
                : new Snapshot(episode, stage, background, Patrol.State.first(0), wasSurprised, Optional.empty());
    }

    public void restore(Snapshot snapshot) {
        episode = snapshot.episode();
        wasSurprised = snapshot.wasSurprised();
        trap = snapshot.trap();
        ticksOnPatrol = 0;
        background = snapshot.background();
        if (snapshot.stage() == Stage.LEARNING) {
            startLearning();
        } else {
            stage = snapshot.stage();
            Prior belief = background.prior().orElseThrow();
            current = new Patrol(belief.model(), belief.findings(), stage, snapshot.patrol(), advice.costs());
            showPast();
        }
    }

    /**
     * Goes on from what another learner had found in this episode, as when a later release resumes a run.
     *
     * @param ticks all of the episode's
     */
    public void takeOver(Optional<Prior> found, Ticks ticks) {
        Ticks past = new Ticks(sensorCount);
        past.addAll(background.past());
        past.addAll(ticks);
        background = new Background(found.or(background::prior), past);
        episode++;
        startLearning();
    }

    private Background backgroundNow() {
        Optional<Prior> belief = current instanceof Patrol patrol ? Optional.of(patrol.belief()) : background.prior();
        return new Background(belief, recent.toTicks());
    }

    private void beginEpisode(boolean isSurprise) {
        wasSurprised = isSurprise;
        trap = Optional.empty();
        background = backgroundNow();
        episode++;
        startLearning();
    }

    private void startLearning() {
        round.clear();
        current = newLearner();
        showPast();
        patrolIfDone();
    }

    private void showPast() {
        recent.clear();
        background.past().forEach(recent::add, recent::clear);
        if (current instanceof Resilient learner) {
            background.past().forEach(learner::observe, learner::loseTrack);
            // Being asked tells a learner that the past is over.
            Stage _ = learner.stage();
        }
    }

    private Learner newLearner() {
        return learners.apply(
                new Briefing(actionCount, sensorCount, randomOfEpisode.apply(episode), background.prior(), advice));
    }

    private void patrolIfDone() {
        stage = current.stage();
        if (stage != Stage.LEARNING) {
            // Negative numbers keep the patrols' streams apart from the learners'.
            long walk = randomOfEpisode.apply(-1 - episode).nextLong();
            trap = current.trap();
            ticksOnPatrol = 0;
            current = new Patrol(current.model(), current.findings(), stage, Patrol.State.first(walk), advice.costs());
        }
    }
}
