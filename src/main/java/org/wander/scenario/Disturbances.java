package org.wander.scenario;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.wander.model.InputException;
import org.wander.model.Structure;
import org.wander.world.Mask;
import org.wander.world.SimulatedWorld;
import org.wander.world.World;
import org.wander.world.disturbed.Change;
import org.wander.world.disturbed.Disturbance;
import org.wander.world.disturbed.DisturbedWorld;
import org.wander.world.disturbed.Noise;
import org.wander.world.disturbed.Skip;
import org.wander.world.disturbed.SmallChange;

/** The settings that every world has, which mask its readings or make it noisy, unreliable or changing. */
public final class Disturbances {
    public static final Setting<Mask> MASK = Setting.patterns(
                    "mask", "The parts of readings to replace by *, such as times and ids")
            .optional();

    private static final Setting<Double> NOISE = Setting.number(
                    "noise", "The chance that a sensor reads a wrong value", 0, 1)
            .optional();
    private static final Setting<Double> SKIP = Setting.number(
                    "skip", "The chance that an action is silently skipped", 0, 1)
            .optional();
    private static final Setting<Long> CHANGE_AT = Setting.longInteger(
                    "change-at", "The tick at which a simulated world changes a little", 1, Long.MAX_VALUE)
            .optional();
    private static final Setting<String> CHANGE_TO = Setting.file(
                    "change-to", "A machine file that the world becomes at that tick, in place of a small change")
            .optional();

    public static final List<Setting<?>> SETTINGS = List.of(MASK, NOISE, SKIP, CHANGE_AT, CHANGE_TO);

    private Disturbances() {}

    /** The world as the settings disturb it, or the world itself if they do not. */
    public static World apply(World plain, Settings settings, UniformRandomProvider random) {
        World world = maskIn(settings).over(plain);
        double noise = settings.find(NOISE).orElse(0.0);
        double skip = settings.find(SKIP).orElse(0.0);
        Optional<Long> changeAt = settings.find(CHANGE_AT);
        if (changeAt.isEmpty() && settings.find(CHANGE_TO).isPresent()) {
            throw new InputException("'change-to' needs 'change-at', the tick of the change");
        }
        if (noise == 0 && skip == 0 && changeAt.isEmpty()) {
            return world;
        }
        // Each has a stream of its own, so that adding one leaves the others as they were.
        UniformRandomProvider forChange = fork(random);
        UniformRandomProvider forSkip = fork(random);
        UniformRandomProvider forNoise = fork(random);

        Disturbance chain = changeAt.isPresent()
                ? change(changeable(world), changeAt.get(), settings, forChange)
                : Disturbance.none(world);
        if (skip > 0) {
            chain = new Skip(chain, skip, forSkip);
        }
        if (noise > 0) {
            chain = new Noise(chain, noise, forNoise);
        }
        return DisturbedWorld.of(chain);
    }

    public static Mask maskIn(Settings settings) {
        return settings.find(MASK).orElse(Mask.NONE);
    }

    private static Change change(SimulatedWorld world, long tick, Settings settings, UniformRandomProvider random) {
        Optional<String> path = settings.find(CHANGE_TO);
        if (path.isEmpty()) {
            return new Change(world, tick, SmallChange.seeded(random));
        }
        // The other settings stay, so that a restart action is added to both machines.
        Map<String, List<String>> typed = new HashMap<>(settings.typed());
        typed.put("path", List.of(path.get()));
        World successor =
                Types.world("file").factory().create(new Settings(typed, settings.files(), settings.folder()), random);
        return Change.into(world, tick, (SimulatedWorld) maskIn(settings).over(successor), path.get());
    }

    private static UniformRandomProvider fork(UniformRandomProvider random) {
        return RandomSource.SPLIT_MIX_64.create(random.nextLong());
    }

    private static SimulatedWorld changeable(World world) {
        if (world instanceof SimulatedWorld simulated
                && simulated.isFinite()
                && !Structure.isIn(simulated.truth())
                && simulated.truth().isFullyKnown()) {
            return simulated;
        }
        throw new InputException(
                "'change-at' needs a simulated world that is finite, has no parts or controller, and leaves nothing to chance");
    }
}
