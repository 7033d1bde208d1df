package org.wander.sim;

import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.wander.model.Model;
import org.wander.model.Plan;
import org.wander.model.Tables;
import org.wander.text.Words;
import org.wander.world.World;

/**
 * Readings for a robot to reach.
 *
 * @param values the name of the value that each of some sensors should read, by the sensor's name
 */
public record Goal(Map<String, String> values) {
    /** In the world's numbers, as {@link Plan} takes it. Nothing while the world has yet to show one of the values. */
    Optional<int[]> numberedIn(World world) {
        int[] goal = Tables.of(world.sensors().size(), _ -> Plan.ANY);
        values.forEach((sensor, value) ->
                goal[world.sensors().indexOf(sensor)] = world.values().indexOf(value));
        return Optional.of(goal).filter(all -> IntStream.of(all).noneMatch(value -> value == Model.UNKNOWN));
    }

    /** Such as {@code here = goal}. */
    String describe() {
        return Words.series(values.entrySet().stream()
                .map(wish -> wish.getKey() + " = " + wish.getValue())
                .toList());
    }
}
