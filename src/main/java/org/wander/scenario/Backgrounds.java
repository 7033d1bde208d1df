package org.wander.scenario;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.wander.format.Log;
import org.wander.format.MachineFiles;
import org.wander.learn.Briefing.Prior;
import org.wander.learn.mind.Background;
import org.wander.learn.mind.Ticks;
import org.wander.model.CommonGround;
import org.wander.model.InputException;
import org.wander.model.LabelledModel;
import org.wander.model.Renaming;
import org.wander.world.Mask;
import org.wander.world.Resumable;
import org.wander.world.World;

/** Puts the logs and the model that a robot starts from into its world's numbers. */
public final class Backgrounds {
    private Backgrounds() {}

    static Background of(Settings robot, World world, Mask mask) {
        List<Log> logs = robot.find(RobotSpec.LOGS).orElse(List.of()).stream()
                .map(path -> Log.read(path, robot.text(path))
                        .withSensors(world.sensors())
                        .withValues(mask::apply))
                .toList();
        Optional<LabelledModel> model = robot.find(RobotSpec.START_FROM)
                .map(path ->
                        fitting(path, MachineFiles.read(path, robot.text(path)).model(), world));
        if (world instanceof Resumable open && !(logs.isEmpty() && model.isEmpty())) {
            open.resumeValues(Stream.concat(model.stream().flatMap(known -> known.values().stream()), valuesIn(logs))
                    .distinct()
                    .toList());
        }
        Ticks past =
                ticks(logs, world.actions(), world.values(), world.sensors().size());
        if (!past.isEmpty()) {
            past.addBreak();
        }
        return new Background(
                model.map(known ->
                        Prior.guess(Renaming.of(known, world.actions(), world.sensors(), world.values()), false)),
                past);
    }

    private static LabelledModel fitting(String path, LabelledModel model, World world) {
        if (CommonGround.shared(model.actions(), world.actions()).isEmpty()) {
            throw new InputException(
                    path + " has none of the world's actions: it has " + Names.listed(model.actions()));
        }
        boolean hasOneEach = CommonGround.hasOneSensorEach(model.sensors(), world.sensors());
        if (!hasOneEach && !model.sensors().containsAll(world.sensors())) {
            throw new InputException(path + " has the sensors " + Names.listed(model.sensors()) + ", and the world has "
                    + Names.listed(world.sensors()));
        }
        return model;
    }

    public static Stream<String> valuesIn(List<Log> logs) {
        return logs.stream()
                .flatMap(log -> log.rows().stream())
                .map(Log.Row::reading)
                .distinct()
                .flatMap(List::stream)
                .distinct();
    }

    /** The logs' rows, whose sensors must be in the same order, with a break between each stretch and the next. */
    public static Ticks ticks(List<Log> logs, List<String> actions, List<String> values, int sensorCount) {
        Ticks ticks = new Ticks(sensorCount);
        Numbering actionNumbers = new Numbering("action", actions);
        Numbering valueNumbers = new Numbering("value", values);
        for (Log log : logs) {
            for (Log.Row row : log.rows()) {
                if (row.beginsStretch() && !ticks.isEmpty()) {
                    ticks.addBreak();
                }
                try {
                    ticks.add(
                            actionNumbers.of(row.action()),
                            row.reading().stream().mapToInt(valueNumbers::of).toArray());
                } catch (InputException e) {
                    throw log.error(row, String.valueOf(e.getMessage()));
                }
            }
        }
        return ticks;
    }

    private record Numbering(String kind, List<String> names, Map<String, Integer> numbers) {
        Numbering(String kind, List<String> names) {
            this(kind, names, new HashMap<>());
            names.forEach(name -> numbers.put(name, numbers.size()));
        }

        int of(String name) {
            int number = numbers.computeIfAbsent(name, typed -> Log.indexIn(names, typed));
            if (number < 0) {
                throw Names.unknown(kind, name, names);
            }
            return number;
        }
    }
}
