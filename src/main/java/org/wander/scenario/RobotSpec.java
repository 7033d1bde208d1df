package org.wander.scenario;

import java.util.List;
import java.util.stream.IntStream;

/** An entry in a scenario's list of robots, which stands for {@code count} robots that differ only in their names. */
public record RobotSpec(String name, int count, Part world, Part learner) {
    public static final String DEFAULT_LEARNER = "auto";

    public List<String> names() {
        return IntStream.range(0, count).mapToObj(this::nameAt).toList();
    }

    public String nameAt(int index) {
        return count == 1 ? name : name + "-" + (index + 1);
    }

    public Part part(Role role) {
        return role == Role.WORLD ? world : learner;
    }

    public RobotSpec with(Role role, Part part) {
        return role == Role.WORLD ? new RobotSpec(name, count, part, learner) : new RobotSpec(name, count, world, part);
    }
}
