package org.wander.scenario;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.world.World;

/** A kind of world, by the name that scenarios use. The summary is one line for {@code wander list}. */
public record WorldType(String name, String summary, List<Setting<?>> settings, Factory factory) {
    /** Makes worlds of one type. */
    @FunctionalInterface
    public interface Factory {
        /**
         * Makes a world that depends only on the settings and the random source, which is the world's to keep. It
         * starts no program before its first action.
         *
         * @throws org.wander.model.InputException if the settings make no sense together
         */
        World create(Settings settings, UniformRandomProvider random);
    }
}
