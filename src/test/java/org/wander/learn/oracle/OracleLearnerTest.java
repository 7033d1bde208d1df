package org.wander.learn.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.wander.learn.steps.SmallWorlds;
import org.wander.learn.steps.Trial;
import org.wander.model.Conversions;
import org.wander.model.MealyMachine;

class OracleLearnerTest {
    @Property(tries = 40)
    void asksAtMostActionsTimesDiversitySquared(@ForAll long seed, @ForAll @IntRange(min = 2, max = 5) int states) {
        MealyMachine machine = SmallWorlds.machine(states, 3, 1, Trial.random(seed));
        long diversity = Conversions.toGraph(machine).size();

        Trial trial = Trial.of("oracle", SmallWorlds.world(machine), seed).run();

        assertThat(trial.convergedExactly()).isTrue();
        assertThat(trial.count("queries")).isLessThanOrEqualTo(3 * diversity * diversity);
    }
}
