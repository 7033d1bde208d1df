package org.wander.world.structured;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.wander.model.InputException;
import org.wander.model.Interner;
import org.wander.model.LabelledModel;
import org.wander.model.Model;
import org.wander.model.Parts;
import org.wander.model.Renaming;
import org.wander.world.SimulatedWorld;
import org.wander.world.TextWorld;
import org.wander.world.World;

/** Several worlds as one. It is simulated if they all are. */
public final class CombinedWorld extends TextWorld {
    /** How the parts are wired up. */
    public enum Wiring {
        /** Each action goes to one part, whose answer is the reading. */
        SWITCHBOARD,
        /** Each action goes to one part. Each part has its own sensors, which keep their values. */
        PANEL,
        /** Each action goes to every part, and each part has its own sensors. */
        VIEWS
    }

    private static final String UNREAD = "-";

    /** A part, and the whole's numbers for its actions and sensors. */
    private record Member(World world, IntList actions, IntList sensors) {}

    private static final class Board {
        final List<Member> members = new ArrayList<>();
        final Interner<String> actions = new Interner<>();
        final Interner<String> sensors = new Interner<>();
        final List<String> shown;

        Board(List<World> worlds, Wiring wiring) {
            for (World world : worlds) {
                String prefix = (members.size() + 1) + ".";
                if (wiring == Wiring.SWITCHBOARD
                        && world.sensors().size() != worlds.getFirst().sensors().size()) {
                    throw new InputException(
                            "the parts of a switchboard need the same number of sensors; try 'wiring: panel'");
                }
                List<String> read =
                        wiring == Wiring.SWITCHBOARD ? worlds.getFirst().sensors() : world.sensors();
                members.add(new Member(
                        world,
                        numbers(world.actions(), wiring == Wiring.VIEWS ? "" : prefix, actions),
                        numbers(read, wiring == Wiring.SWITCHBOARD ? "" : prefix, sensors)));
            }
            shown = new ArrayList<>(Collections.nCopies(sensors.size(), UNREAD));
        }

        private static IntList numbers(List<String> names, String prefix, Interner<String> all) {
            return IntArrayList.toList(names.stream().mapToInt(name -> all.id(prefix + name)));
        }

        List<String> answer(String action) {
            for (Member member : members) {
                int own = member.actions().indexOf(actions.find(action));
                if (own >= 0) {
                    int[] reading = new int[member.sensors().size()];
                    member.world().act(own, reading);
                    for (int sensor = 0; sensor < reading.length; sensor++) {
                        shown.set(
                                member.sensors().getInt(sensor),
                                member.world().values().get(reading[sensor]));
                    }
                }
            }
            return shown;
        }
    }

    private final Board board;

    private CombinedWorld(Board board) {
        super(board.actions.items(), board.sensors.items(), board::answer);
        this.board = board;
    }

    public static World of(List<World> worlds, Wiring wiring) {
        Board board = new Board(worlds, wiring);
        return worlds.stream().allMatch(SimulatedWorld.class::isInstance)
                ? new Simulated(board)
                : new CombinedWorld(board);
    }

    @Override
    public void close() {
        board.members.forEach(member -> member.world().close());
    }

    /** It is no {@link TextWorld}, whose mask would hide values from the robot and not from the truth. */
    private static final class Simulated implements SimulatedWorld {
        private final Board board;
        private final Interner<String> values = new Interner<>();

        Simulated(Board board) {
            this.board = board;
            board.members.forEach(member -> member.world().values().forEach(values::id));
            if (board.members.stream().anyMatch(member -> member.sensors().size() < board.sensors.size())) {
                values.id(UNREAD);
            }
        }

        private List<SimulatedWorld> worlds() {
            return board.members.stream()
                    .map(member -> (SimulatedWorld) member.world())
                    .toList();
        }

        @Override
        public List<String> actions() {
            return board.actions.items();
        }

        @Override
        public List<String> sensors() {
            return board.sensors.items();
        }

        @Override
        public List<String> values() {
            return values.items();
        }

        @Override
        public void act(int action, int[] reading) {
            List<String> answer = board.answer(actions().get(action));
            Arrays.setAll(reading, sensor -> values.find(answer.get(sensor)));
        }

        @Override
        public Model truth() {
            List<Parts.Part> parts = board.members.stream()
                    .map(member -> {
                        LabelledModel own = ((SimulatedWorld) member.world()).labelledTruth();
                        return new Parts.Part(
                                Renaming.of(own, own.actions(), own.sensors(), values()),
                                member.actions(),
                                member.sensors());
                    })
                    .toList();
            return new Parts(
                    actions().size(),
                    parts,
                    board.shown.stream().mapToInt(values::find).toArray());
        }

        @Override
        public boolean isFinite() {
            return worlds().stream().allMatch(SimulatedWorld::isFinite);
        }

        @Override
        public void save(DataOutput out) throws IOException {
            for (SimulatedWorld world : worlds()) {
                world.save(out);
            }
            for (String value : board.shown) {
                out.writeInt(values.find(value));
            }
        }

        @Override
        public void restore(DataInput in) throws IOException {
            for (SimulatedWorld world : worlds()) {
                world.restore(in);
            }
            for (int sensor = 0; sensor < board.shown.size(); sensor++) {
                int value = in.readInt();
                board.shown.set(sensor, value == UNKNOWN ? UNREAD : values().get(value));
            }
        }
    }
}
