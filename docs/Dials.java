import java.util.List;
import org.wander.learn.*;
import org.wander.model.*;
import org.wander.scenario.*;
import org.wander.world.*;

public class Dials implements Plugin {
    private static final Setting<Integer> SIZE = Setting.integer("size", "Positions of the dial", 2, 1000).orElse("6");

    @Override
    public List<WorldType> worlds() {
        return List.of(new WorldType("dial", "A dial that clicks once a turn", List.of(SIZE),
                (settings, random) -> dial(settings.get(SIZE), random.nextInt(settings.get(SIZE)))));
    }

    @Override
    public List<LearnerType> learners() {
        return List.of(LearnerType.unaided("parrot", "Expects each action to read what it last did", List.of(),
                (settings, briefing) -> new Parrot(briefing)));
    }

    private static World dial(int size, int start) {
        int[] position = {start};
        return TextWorld.of(List.of("left", "right"), action -> {
            position[0] = Math.floorMod(position[0] + (action.equals("left") ? -1 : 1), size);
            return position[0] == 0 ? "click" : "quiet";
        });
    }

    /** A baseline: it acts at random, and its model has one state. */
    private static class Parrot implements Learner {
        private final Briefing briefing;
        private final int[] lastReadings;

        Parrot(Briefing briefing) {
            this.briefing = briefing;
            lastReadings = new int[briefing.actionCount() * briefing.sensorCount()];
            java.util.Arrays.fill(lastReadings, Model.UNKNOWN);
        }

        public int nextAction() {
            return briefing.random().nextInt(briefing.actionCount());
        }

        public void observe(int action, int[] reading) {
            System.arraycopy(reading, 0, lastReadings, action * reading.length, reading.length);
        }

        public Model model() {
            int actions = briefing.actionCount();
            return new MealyMachine(actions, briefing.sensorCount(), new int[actions], lastReadings.clone(), 0);
        }

        public Stage stage() {
            return Stage.LEARNING;
        }

        public Findings findings() {
            return Findings.of("A parrot tests nothing.");
        }
    }
}
