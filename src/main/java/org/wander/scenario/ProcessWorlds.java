package org.wander.scenario;

import java.time.Duration;
import java.util.List;
import org.wander.world.TextWorld;
import org.wander.world.World;
import org.wander.world.process.ProcessWorld;
import org.wander.world.process.RestartingWorld;

/** The world type that stands for any external program. */
public final class ProcessWorlds implements Plugin {
    private static final Setting<List<String>> COMMAND =
            Setting.list("command", "The program and its arguments, run with no shell in the scenario's folder");
    private static final Setting<List<String>> ACTIONS = Setting.list("actions", "The lines that the program accepts");
    private static final Setting<List<String>> SENSORS = Setting.list(
                    "sensors", "A name for each tab-separated value of an answer")
            .orElse(TextWorld.DEFAULT_SENSOR);
    public static final Setting<Double> TIMEOUT = Setting.number(
                    "timeout-seconds", "How long an answer may take, including the program's start", 0.01, 1_000_000)
            .orElse("30");
    public static final Setting<Integer> RESTARTS = Setting.integer(
                    "restarts", "How many times to start the program again if it fails", 0, 1_000_000)
            .optional();

    @Override
    public List<WorldType> worlds() {
        return List.of(new WorldType(
                "process",
                "A program or device that answers each line with a line",
                List.of(COMMAND, ACTIONS, SENSORS, TIMEOUT, RESTARTS),
                (settings, random) -> create(settings)));
    }

    private static World create(Settings settings) {
        int restarts = settings.find(RESTARTS).orElse(0);
        return restarts == 0 ? program(settings) : new RestartingWorld(() -> program(settings), restarts);
    }

    private static ProcessWorld program(Settings settings) {
        Duration timeout = Duration.ofMillis(Math.round(settings.get(TIMEOUT) * 1000));
        return new ProcessWorld(
                settings.get(COMMAND), settings.folder(), settings.get(ACTIONS), settings.get(SENSORS), timeout);
    }
}
