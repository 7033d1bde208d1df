package org.wander.world.copies;

import java.util.List;
import org.wander.model.InputException;
import org.wander.world.SimulatedWorld;
import org.wander.world.World;

/** Copies of one world, seen as the first of them. An action's number plus {@code copy * actions().size()} goes to another. */
public interface Copies extends World {
    int count();

    /** Simulated copies must number their values alike. Any others act on threads of their own. */
    static Copies of(List<World> worlds) {
        World first = worlds.getFirst();
        for (World world : worlds) {
            if (!world.actions().equals(first.actions()) || !world.sensors().equals(first.sensors())) {
                throw new InputException("the copies of a world must have the same actions and sensors");
            }
        }
        return worlds.stream().allMatch(SimulatedWorld.class::isInstance)
                ? new SimulatedCopies(
                        worlds.stream().map(SimulatedWorld.class::cast).toList())
                : new RemoteCopies(worlds);
    }

    /** The world itself, or the first copy of a simulated one. */
    static World first(World world) {
        return world instanceof SimulatedCopies copies ? copies.worlds().getFirst() : world;
    }
}
