package org.wander.world;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.world.Pose.Heading;

/**
 * A room of squares with fixed colours. The robot sees the square or the wall ahead, and a step into the wall does
 * nothing (Schapire's thesis, chapter 5). Each pose is a state.
 */
public final class WalledRoom extends ModelWorld {
    private static final List<String> ACTIONS = List.of("forward", "left", "right");
    private static final int FORWARD = 0;
    private static final int LEFT = 1;

    private static final List<String> VALUES = List.of("red", "green", "blue", "wall");
    private static final int WALL = 3;

    private static final List<Heading> HEADINGS = List.of(Heading.values());

    private final Floor floor;

    public WalledRoom(int size, UniformRandomProvider random) {
        this(new Floor(size, random), random);
    }

    private WalledRoom(Floor floor, UniformRandomProvider random) {
        super(new LabelledModel(floor.machine(random), ACTIONS, List.of("ahead"), VALUES));
        this.floor = floor;
    }

    public Pose pose() {
        return floor.pose(Machines.stateOf(this));
    }

    /** The square that the robot faces in a state of {@link #truth}, which may be in the wall. */
    public Pose facedIn(int state) {
        return Floor.ahead(floor.pose(state));
    }

    /** The number of each square's colour, by row and then column. */
    public int[][] colours() {
        return Arrays.stream(floor.colours).map(int[]::clone).toArray(int[][]::new);
    }

    private static final class Floor {
        private final int size;
        private final int[][] colours;

        Floor(int size, UniformRandomProvider random) {
            this.size = size;
            this.colours = new int[size][];
            Arrays.setAll(colours, row -> random.ints(size, 0, WALL).toArray());
        }

        MealyMachine machine(UniformRandomProvider random) {
            int states = size * size * HEADINGS.size();
            return Machines.moore(
                    states,
                    ACTIONS.size(),
                    (state, action) -> state(after(pose(state), action)),
                    state -> view(pose(state)),
                    random.nextInt(states));
        }

        private Pose after(Pose pose, int action) {
            if (action == FORWARD) {
                return view(pose) == WALL ? pose : ahead(pose);
            }
            return new Pose(pose.column(), pose.row(), pose.heading().turned(action == LEFT ? -1 : 1));
        }

        private int view(Pose pose) {
            Pose faced = ahead(pose);
            boolean inside = Math.min(faced.column(), faced.row()) >= 0 && Math.max(faced.column(), faced.row()) < size;
            return inside ? colours[faced.row()][faced.column()] : WALL;
        }

        private static Pose ahead(Pose pose) {
            Heading heading = pose.heading();
            return new Pose(pose.column() + heading.east(), pose.row() + heading.south(), heading);
        }

        private int state(Pose pose) {
            return (pose.row() * size + pose.column()) * HEADINGS.size() + HEADINGS.indexOf(pose.heading());
        }

        Pose pose(int state) {
            int square = state / HEADINGS.size();
            return new Pose(square % size, square / size, HEADINGS.get(state % HEADINGS.size()));
        }
    }
}
