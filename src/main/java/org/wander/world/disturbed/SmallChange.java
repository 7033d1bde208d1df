package org.wander.world.disturbed;

import java.util.Arrays;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.wander.model.Comparison;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.UpdateGraph;
import org.wander.world.disturbed.Change.Altered;

/**
 * Picks a small change to a world: two swapped sources of an update graph, or one altered transition of a machine.
 *
 * <p>Many such changes would alter nothing, or would slowly wipe the world out by opening a trap or by losing values.
 * So each candidate is run for a long time, and the first is taken that still differs then and is as rich as the
 * unchanged world; failing that, the richest.
 */
public final class SmallChange {
    private static final int CANDIDATES = 60;
    private static final int LONGEST_WALK = 20_000;
    private static final int MAX_COPIES_PER_WALK = 50_000_000;

    private final LabelledModel world;
    private final UniformRandomProvider random;

    private SmallChange(LabelledModel world, long seed) {
        this.world = world;
        this.random = RandomSource.SPLIT_MIX_64.create(seed);
    }

    /** An alteration for a {@link Change}. */
    public static Function<LabelledModel, Altered> seeded(UniformRandomProvider random) {
        long seed = random.nextLong();
        return world -> new SmallChange(world, seed).pick();
    }

    private Altered pick() {
        Model unchangedLater = later(world.model());
        int wantedSize = unchangedLater.minimal().size();
        Altered best = new Altered(world, "the world stayed as it was, since no small change would alter it");
        int bestSize = 0;
        for (int tried = 0; tried < CANDIDATES && bestSize < wantedSize; tried++) {
            Altered candidate = candidate(unchangedLater, tried);
            Model changedLater = later(candidate.world().model());
            int size = changedLater.minimal().size();
            if (size > bestSize && !Comparison.agree(changedLater, unchangedIn(changedLater))) {
                best = candidate;
                bestSize = size;
            }
        }
        return best;
    }

    private Altered candidate(Model unchangedLater, int tried) {
        int action = random.nextInt(world.actions().size());
        String start = "the world changed: '" + world.actions().get(action) + "' now ";
        if (world.model() instanceof UpdateGraph graph) {
            return new Altered(world.with(swapped(graph, action)), start + "swaps two of the values that it sets");
        }
        // A state that a walk ends in is one that a robot will come back to.
        int state = ((MealyMachine) later(unchangedLater)).current();
        boolean redirect = tried < CANDIDATES / 2;
        return new Altered(
                world.with(rewired((MealyMachine) world.model(), state, action, redirect)),
                start + (redirect ? "leads elsewhere from one state" : "reads differently in one state"));
    }

    private UpdateGraph swapped(UpdateGraph graph, int action) {
        int[][] sources = graph.sources();
        int first = random.nextInt(graph.size());
        int second = random.nextInt(graph.size());
        sources[action][first] = graph.source(second, action);
        sources[action][second] = graph.source(first, action);
        return graph.withSources(sources);
    }

    private MealyMachine rewired(MealyMachine machine, int state, int action, boolean redirect) {
        int actions = machine.actionCount();
        int sensors = machine.sensorCount();
        int[] targets = new int[machine.size() * actions];
        Arrays.setAll(targets, t -> machine.next(t / actions, t % actions));
        int[] outputs = new int[targets.length * sensors];
        Arrays.setAll(outputs, i -> machine.output(i / sensors / actions, i / sensors % actions, i % sensors));
        int transition = state * actions + action;
        if (redirect) {
            targets[transition] = random.nextInt(machine.size());
        } else {
            outputs[transition * sensors + random.nextInt(sensors)] =
                    random.nextInt(world.values().size());
        }
        return new MealyMachine(actions, sensors, targets, outputs, machine.current());
    }

    /** The model after a long random walk. */
    private Model later(Model model) {
        int copiesPerStep = model instanceof UpdateGraph ? model.size() : 1;
        return model.afterRandomWalk(Math.min(LONGEST_WALK, MAX_COPIES_PER_WALK / copiesPerStep), random);
    }

    /** The unchanged world, in the state that the changed one is in. */
    private Model unchangedIn(Model changed) {
        return changed instanceof UpdateGraph graph
                ? ((UpdateGraph) world.model()).withValues(graph.values())
                : ((MealyMachine) world.model()).withCurrent(((MealyMachine) changed).current());
    }
}
