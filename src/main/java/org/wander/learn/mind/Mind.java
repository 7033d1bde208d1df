package org.wander.learn.mind;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Briefing;
import org.wander.learn.Briefing.Prior;
import org.wander.learn.Findings;
import org.wander.learn.Learner;
import org.wander.learn.Outlook;
import org.wander.learn.Resilient;
import org.wander.learn.Stage;
import org.wander.learn.Trap;
import org.wander.model.Model;

/**
 * A robot's thinking over a whole run, as a series of episodes. In each, a new learner works until it converges or is
 * stuck. Then the learner is let go, and a {@link Patrol} runs its model in constant memory. A failed prediction starts
 * the next episode, with that model as the prior.
 */
public final class Mind implements Resilient {
    private final int actionCount;
    private final int sensorCount;
    private final Function<Briefing, Learner> learners;
    private final LongFunction<UniformRandomProvider> randomOfEpisode;

    private RecentTicks recent;
    private long episode;
    private Optional<Prior> prior = Optional.empty();
    private Learner current;
    private Stage stage = Stage.LEARNING;
    private Optional<Trap> trap = Optional.empty();
    private long ticksOnPatrol;
    private boolean wasSurprised;
    private int chosen = Model.UNKNOWN;

    /**
     * All that a mind needs to go on from a tick at which no learner has state of its own.
     *
     * @param belief the patrol's model, or while learning, the episode's prior
     * @param wasSurprised whether the episode began because a model failed that was not expected to
     */
    public record Snapshot(
            long episode,
            Stage stage,
            Optional<Prior> belief,
            Patrol.State patrol,
            IntList recent,
            boolean wasSurprised,
            Optional<Trap> trap) {}

    public Mind(
            int actionCount,
            int sensorCount,
            Function<Briefing, Learner> learners,
            LongFunction<UniformRandomProvider> randomOfEpisode) {
        this.actionCount = actionCount;
        this.sensorCount = sensorCount;
        this.learners = learners;
        this.randomOfEpisode = randomOfEpisode;
        this.recent = new RecentTicks(sensorCount);
        this.current = newLearner();
    }

    @Override
    public int nextAction() {
        chosen = current.nextAction();
        return chosen;
    }

    @Override
    public void observe(int action, int[] reading) {
        recent.add(action, reading);
        if (current instanceof Patrol patrol) {
            patrol.observe(action, reading);
            ticksOnPatrol++;
            if (patrol.isSurprised()) {
                beginEpisode(patrol.findings().slips() == 0);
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
        recent = new RecentTicks(sensorCount);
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
    public Optional<Trap> trap() {
        return trap.map(found -> new Trap(found.ticksSince() + ticksOnPatrol, found.action()));
    }

    /** The model that had converged before this episode, in the state that it was in when it failed. */
    public Optional<Model> priorModel() {
        return prior.filter(Prior::isTested).map(Prior::model);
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
        IntList ticks = IntList.of(recent.toArray());
        return current instanceof Patrol patrol
                ? new Snapshot(
                        episode, stage, Optional.of(patrol.belief()), patrol.state(), ticks, wasSurprised, trap())
                : new Snapshot(episode, stage, prior, Patrol.State.first(0), ticks, wasSurprised, Optional.empty());
    }

    public void restore(Snapshot snapshot) {
        episode = snapshot.episode();
        wasSurprised = snapshot.wasSurprised();
        trap = snapshot.trap();
        ticksOnPatrol = 0;
        recent = RecentTicks.of(sensorCount, snapshot.recent().toIntArray());
        if (snapshot.stage() == Stage.LEARNING) {
            prior = snapshot.belief();
            startLearning();
        } else {
            stage = snapshot.stage();
            Prior belief = snapshot.belief().orElseThrow();
            current = new Patrol(belief.model(), belief.findings(), stage, snapshot.patrol());
        }
    }

    private void beginEpisode(boolean isSurprise) {
        wasSurprised = isSurprise;
        trap = Optional.empty();
        if (current instanceof Patrol patrol) {
            prior = Optional.of(patrol.belief());
        }
        episode++;
        startLearning();
    }

    private void startLearning() {
        current = newLearner();
        if (current instanceof Resilient) {
            recent.showTo(current);
        }
        patrolIfDone();
    }

    private Learner newLearner() {
        return learners.apply(new Briefing(actionCount, sensorCount, randomOfEpisode.apply(episode), prior));
    }

    private void patrolIfDone() {
        stage = current.stage();
        if (stage != Stage.LEARNING) {
            // Negative numbers keep the patrols' streams apart from the learners'.
            long walk = randomOfEpisode.apply(-1 - episode).nextLong();
            trap = current.trap();
            ticksOnPatrol = 0;
            current = new Patrol(current.model(), current.findings(), stage, Patrol.State.first(walk));
        }
    }
}
