package org.wander.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.wander.format.MachineFiles;
import org.wander.format.ModelJson;

/** Parts and controllers, against answers that are found by listing every state. */
class StructuredModelsTest {
    private static final int TRIALS = 600;
    private static final int ACTIONS = 4;

    private final Random random = new Random(1);

    private Model structured(int sensors) {
        return random.nextBoolean()
                ? SmallModels.parts(random, sensors)
                : SmallModels.controller(random, ACTIONS, sensors);
    }

    @Test
    void aDifferenceIsFoundIfAndOnlyIfThereIsOne() {
        for (int trial = 0; trial < TRIALS; trial++) {
            int sensors = 1 + trial % 2;
            Model first = structured(sensors);
            Model second = switch (trial % 3) {
                case 0 -> structured(sensors);
                case 1 -> first.after(random.nextInt(ACTIONS));
                default -> SmallModels.random(random, ACTIONS, sensors, 0);
            };

            Optional<int[]> difference = Comparison.shortestDifference(first, second);

            assertThat(difference.isPresent()).as("trial %d", trial).isEqualTo(SmallModels.differ(first, second));
            assertThat(Comparison.agree(first, second)).isEqualTo(difference.isEmpty());
            difference.ifPresent(word -> assertThat(first.lastReading(word)).isNotEqualTo(second.lastReading(word)));
        }
    }

    @Test
    void otherFormsOfAModelBehaveAsItDoes() {
        for (int trial = 0; trial < TRIALS; trial++) {
            Model model = structured(1 + trial % 2);

            assertThat(SmallModels.differ(model, model.minimal()))
                    .as("trial %d", trial)
                    .isFalse();
            assertThat(SmallModels.differ(model, ControlledGraph.of(model))).isFalse();
            assertThat(Comparison.agree(model, model.minimal())).isTrue();
        }
    }

    @Test
    void aPlanIsFoundIfAndOnlyIfTheGoalCanBeReached() {
        for (int trial = 0; trial < TRIALS; trial++) {
            Model model = structured(1 + trial % 2);
            int[] goal = random.ints(model.sensorCount(), 0, SmallModels.VALUES).toArray();

            Optional<int[]> plan = Plan.toReach(model, goal).actions();

            assertThat(plan.map(word -> word.length).orElse(SmallModels.NONE))
                    .as("trial %d", trial)
                    .isEqualTo(
                            SmallModels.fewestActions(model, model, (reading, same) -> Arrays.equals(reading, goal)));
            plan.ifPresent(word -> assertThat(model.lastReading(word)).isEqualTo(goal));
        }
    }

    @Test
    void aStoredModelReadsBackEqual() {
        for (int trial = 0; trial < TRIALS; trial++) {
            Model model = structured(1 + trial % 2);
            String stored = ModelJson.write(new LabelledModel(
                    model, names("a", ACTIONS), names("s", model.sensorCount()), names("v", SmallModels.VALUES)));

            assertThat(ModelJson.write(MachineFiles.read("model.json", stored).model()))
                    .isEqualTo(stored);
        }
    }

    private static List<String> names(String prefix, int count) {
        return IntStream.range(0, count).mapToObj(n -> prefix + n).toList();
    }
}
