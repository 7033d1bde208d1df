package org.wander.sim;

import it.unimi.dsi.fastutil.ints.IntList;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.wander.format.MachineFiles;
import org.wander.format.ModelJson;
import org.wander.learn.Briefing.Prior;
import org.wander.learn.Faults;
import org.wander.learn.Findings;
import org.wander.learn.Stage;
import org.wander.learn.Trap;
import org.wander.learn.mind.Background;
import org.wander.learn.mind.Mind;
import org.wander.learn.mind.Patrol;
import org.wander.learn.mind.Ticks;
import org.wander.model.ControlledGraph;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.Parts;
import org.wander.model.Renaming;
import org.wander.model.Structure;
import org.wander.model.UpdateGraph;

/** The stored form of a {@link Mind.Snapshot}. */
final class MindCodec {
    private static final List<String> KINDS =
            List.of(MealyMachine.KIND, UpdateGraph.KIND, ControlledGraph.KIND, Parts.KIND);

    private MindCodec() {}

    static void write(DataOutput out, Mind.Snapshot mind) throws IOException {
        out.writeLong(mind.episode());
        Binary.writeText(out, mind.stage().name());
        Optional<Prior> belief = mind.background().prior();
        out.writeBoolean(belief.isPresent());
        if (belief.isPresent()) {
            writeModel(out, belief.get().model());
            writeFindings(out, belief.get().findings());
        }
        out.writeLong(mind.patrol().walk());
        out.writeDouble(mind.patrol().doubt());
        Binary.writeInts(out, mind.background().past().toArray());
        out.writeBoolean(belief.filter(Prior::isTested).isPresent());
        out.writeBoolean(belief.filter(Prior::isInStep).isPresent());
        Binary.writeInts(out, mind.patrol().test().toIntArray());
        out.writeBoolean(mind.wasSurprised());
        Binary.writeList(out, mind.trap().stream().toList(), (to, trap) -> {
            to.writeLong(trap.ticksSince());
            to.writeInt(trap.action());
        });
    }

    static Mind.Snapshot read(DataInputStream in, int format, int actions, int sensors) throws IOException {
        long episode = in.readLong();
        Stage stage = Stage.valueOf(Binary.readText(in));
        Optional<Prior> belief = in.readBoolean()
                ? Optional.of(new Prior(readModel(in, actions, sensors), readFindings(in, format)))
                : Optional.empty();
        long walk = in.readLong();
        double doubt = in.readDouble();
        Ticks past = new Ticks(sensors, Binary.readInts(in));
        // Format 1 ends here. Its models passed weaker tests, so one that is being learned again is tested in full.
        boolean isWhole = format > 1;
        boolean isTested = isWhole && in.readBoolean();
        boolean isInStep = isWhole && in.readBoolean();
        IntList test = isWhole ? IntList.of(Binary.readInts(in)) : IntList.of();
        boolean wasSurprised = isWhole && in.readBoolean();
        List<Trap> trap = isWhole ? Binary.readList(in, from -> new Trap(from.readLong(), from.readInt())) : List.of();
        return new Mind.Snapshot(
                episode,
                stage,
                new Background(
                        belief.map(prior -> new Prior(prior.model(), prior.findings(), isTested, isInStep)), past),
                new Patrol.State(walk, doubt, test),
                wasSurprised,
                trap.stream().findFirst());
    }

    static void writeModel(DataOutput out, Model model) throws IOException {
        int actions = model.actionCount();
        int sensors = model.sensorCount();
        out.writeByte(KINDS.indexOf(model.kind()));
        if (Structure.isIn(model)) {
            Binary.writeText(out, ModelJson.write(numbered(model)));
        }
        if (model instanceof UpdateGraph graph) {
            for (int a = 0; a < actions; a++) {
                int action = a;
                writeTable(out, graph.size(), testClass -> graph.source(testClass, action));
            }
            writeTable(out, sensors, graph::sensorClass);
            writeTable(out, graph.size(), graph::value);
        } else if (model instanceof MealyMachine machine) {
            int transitions = machine.size() * actions;
            writeTable(out, transitions, t -> machine.next(t / actions, t % actions));
            writeTable(
                    out,
                    transitions * sensors,
                    i -> machine.output(i / sensors / actions, i / sensors % actions, i % sensors));
            out.writeInt(machine.current());
        }
    }

    static Model readModel(DataInputStream in, int actions, int sensors) throws IOException {
        String kind = KINDS.get(in.readByte());
        if (kind.equals(Parts.KIND) || kind.equals(ControlledGraph.KIND)) {
            LabelledModel read =
                    MachineFiles.read("a stored model", Binary.readText(in)).model();
            int valueCount =
                    1 + read.values().stream().mapToInt(Integer::parseInt).max().orElse(0);
            return Renaming.of(read, read.actions(), read.sensors(), numbers(valueCount));
        }
        if (kind.equals(MealyMachine.KIND)) {
            return new MealyMachine(actions, sensors, Binary.readInts(in), Binary.readInts(in), in.readInt());
        }
        int[][] sources = new int[actions][];
        for (int action = 0; action < actions; action++) {
            sources[action] = Binary.readInts(in);
        }
        return new UpdateGraph(sources, Binary.readInts(in), Binary.readInts(in));
    }

    /** The model with its own numbers for names. */
    private static LabelledModel numbered(Model model) {
        return new LabelledModel(
                model,
                numbers(model.actionCount()),
                numbers(model.sensorCount()),
                numbers(1 + model.valuesUsed().max().orElse(0)));
    }

    private static List<String> numbers(int count) {
        return IntStream.range(0, count).mapToObj(Integer::toString).toList();
    }

    private static void writeTable(DataOutput out, int length, IntUnaryOperator entry) throws IOException {
        int[] table = new int[length];
        Arrays.setAll(table, entry);
        Binary.writeInts(out, table);
    }

    private static void writeFindings(DataOutput out, Findings findings) throws IOException {
        Binary.writeText(out, findings.evidence());
        out.writeDouble(findings.noise());
        out.writeDouble(findings.slips());
        out.writeDouble(findings.faults().jumped());
        Binary.writeMap(out, findings.counts(), DataOutput::writeLong);
    }

    private static Findings readFindings(DataInputStream in, int format) throws IOException {
        return new Findings(
                Binary.readText(in),
                new Faults(in.readDouble(), in.readDouble(), format > 1 ? in.readDouble() : 0),
                Binary.readMap(in, DataInputStream::readLong));
    }
}
