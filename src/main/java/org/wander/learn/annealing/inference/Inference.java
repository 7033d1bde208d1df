package org.wander.learn.annealing.inference;

import static org.wander.model.Model.UNKNOWN;

import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Bits;
import org.wander.learn.Trace;
import org.wander.learn.Work;
import org.wander.model.MealyMachine;

/**
 * Keeps an automaton's description of the trace as short as it can. It needs nothing but the trace, and says what is in
 * doubt: the transitions' {@link Rival}s, and the readings that it cannot account for.
 */
public final class Inference {
    /** The steps whose rivals are followed again after an edit. */
    private static final int SHADOW_STEPS = 8;

    /** The steps that show whether one cause lies behind another reading. */
    private static final int SAMPLED_USES = 200;

    private static final int MOST_STEPS_RETHOUGHT = 5000;
    private static final int MOST_EDITS_RETHOUGHT = 12;

    private final Trace trace;

    private final Optional<MealyMachine> earlier;
    private Automaton automaton;
    private Posterior posterior;
    private Repair repair;
    private Shadows shadows = new Shadows();
    private int nextTick;
    private boolean isAtBreak;
    private int earlierEdits;
    private int weighedAt = UNKNOWN;

    /** Learns from that tick on. An earlier machine is a guess, in no known state. */
    public Inference(Trace trace, int firstTick, Optional<MealyMachine> earlier, Work work) {
        this.trace = trace;

        automaton = new Automaton(trace, work);
        posterior = new Posterior(automaton);
        repair = new Repair(automaton, posterior);
        nextTick = firstTick;
        this.earlier = earlier;
        earlier.ifPresent(machine -> Machines.remember(machine, automaton));
        addBreak();
        automaton.fit();
    }

    public Course course() {
        return automaton.course;
    }

    public Shadows shadows() {
        return shadows;
    }

    /** The usual transitions, in the state of so many steps ago. */
    public MealyMachine machine(int stepsAgo) {
        return Machines.of(automaton, course().taken(course().length() - 1 - stepsAgo).target);
    }

    /** The steps that read otherwise than their state's action usually does. */
    public int misses() {
        return automaton.length.misses();
    }

    /** Goes up whenever a transition gets another target. */
    public int revision() {
        return earlierEdits + repair.edits();
    }

    public int ticksBehind() {
        return trace.length() - nextTick;
    }

    /** Takes in the new ticks, with no search. */
    public void skim() {
        while (ticksBehind() > 0) {
            append();
        }
        noteBreak();
        shadows = new Shadows();
    }

    /** Takes in the next tick, and makes the repairs that it alone calls for. */
    public void advance() {
        Transition taken = append();
        int revision = revision();
        boolean isNew = taken.uses == 1;
        if (isNew) {
            repair.reconsider(taken);
        }
        shadows.follow(taken, (rival, place) -> hears(rival, place, taken));
        forgetOutvoted(taken);
        repair.settle();
        if (isNew || revision() != revision) {
            castShadows();
        }
    }

    /** Takes in a break that comes before the next tick. */
    public void noteBreak() {
        if (trace.breaksBefore(nextTick) && !isAtBreak) {
            addBreak();
        }
    }

    private void addBreak() {
        repair.reconsider(automaton.append(Automaton.BREAK));
        isAtBreak = true;
    }

    private Transition append() {
        noteBreak();
        isAtBreak = false;
        return automaton.append(trace.symbol(nextTick++));
    }

    private boolean hears(Rival rival, State place, Transition taken) {
        if (place.uses[taken.action] > 0) {
            rival.odds *= Bits.toOdds(posterior.bitsSaved(taken, place, place.like(taken)));
        }
        if (rival.odds > 1 && (taken.uses == 1 || taken.isException())) {
            repair.reconsider(rival.transition);
        }
        return rival.bitsAtStake() > 0;
    }

    /** An earlier model's reading that has never come, while another has twice, is no longer so. */
    private void forgetOutvoted(Transition taken) {
        if (taken.uses > 1 && taken.isContested()) {
            taken.source.transitionsOf(taken.action).stream()
                    .filter(other -> other.lastUse == UNKNOWN)
                    .forEach(automaton::forget);
        }
    }

    private void castShadows() {
        shadows = new Shadows();
        for (int step = Math.max(0, course().length() - SHADOW_STEPS); step < course().length(); step++) {
            shadows.follow(course().taken(step), (rival, place) -> true);
        }
    }

    /** Looks for a wrong turn before a step that missed. */
    public void explain(int step) {
        repair.attempt(WrongTurn.bestEditBefore(step, automaton, posterior));
        repair.settle();
        rethink();
        castShadows();
    }

    private double rethink() {
        return earlier.filter(_ -> course().length() < MOST_STEPS_RETHOUGHT)
                .map(machine -> adoptIfShorter(mended(machine)))
                .orElse(0.0);
    }

    /** Each edit to an earlier model was made on little evidence, so they are all made again now that there is more. */
    private Automaton mended(MealyMachine machine) {
        Automaton fresh = new Automaton(trace, automaton.work);
        Machines.remember(machine, fresh);
        IntStream.range(0, course().length()).forEach(step -> fresh.append(course().taken(step).symbol));
        fresh.length.setPenalty(automaton.length.penalty());
        Posterior odds = new Posterior(fresh);
        Repair mender = new Repair(fresh, odds);
        mender.retarget(fresh.course.taken(0));
        for (int step = 0, searches = 0; step < course().length() && searches < MOST_EDITS_RETHOUGHT; step++) {
            if (fresh.course.taken(step).isException()) {
                searches++;
                mender.attempt(WrongTurn.bestEditBefore(step, fresh, odds));
            }
        }
        return fresh;
    }

    /** How many steps before this one it shares with some step that then read as usual. Its cause lies further back. */
    public int stepsInCommon(int step, int most) {
        Transition odd = course().taken(step);
        return odd.source.transitionsOf(odd.action).stream()
                .filter(other -> other != odd)
                .flatMapToInt(other -> course().uses(other, SAMPLED_USES).intStream())
                .map(use -> course().sharedPast(step, use, most))
                .max()
                .orElse(0);
    }

    /** The number of usual transitions that have a rival. */
    public int doubtfulTransitions() {
        return (int) automaton.transitions().stream()
                .filter(transition -> !transition.isEntry() && !transition.isException())
                .filter(transition -> transition.rivals.stream().anyMatch(rival -> rival.bitsAtStake() > 0))
                .count();
    }

    /** Brings every transition's rivals up to date with the states that there are now. */
    public void weighRivals() {
        if (weighedAt != revision()) {
            automaton.transitions().forEach(repair::retarget);
            repair.settle();
            weighedAt = revision();
            castShadows();
        }
    }

    /** Makes one round of annealing, and returns the bits that it saved. */
    public double anneal(UniformRandomProvider random) {
        automaton.fit();
        return rethink() + adoptIfShorter(Annealing.from(automaton, random));
    }

    private double adoptIfShorter(Automaton other) {
        double saved = automaton.length.bits() - other.length.bits();
        if (saved < 1) {
            return 0;
        }
        earlierEdits = revision() + 1;
        automaton = other;
        posterior = new Posterior(other);
        repair = new Repair(other, posterior);
        castShadows();
        return saved;
    }
}
