package org.wander.world.structured;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.wander.model.Guard;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.Parts;
import org.wander.model.Tables;

/** Workers who share a few tools. One who asks for a tool while all are out is told to wait. */
public final class Workshop {
    private static final List<String> ACTIONS = List.of("arrive", "take", "use", "return", "leave");
    private static final List<String> VALUES = List.of("no", "ok", "done", "wait");
    private static final int NO = 0;
    private static final int OK = 1;
    private static final int DONE = 2;
    private static final int WAIT = 3;
    private static final int AWAY = 0;
    private static final int IDLE = 1;
    private static final int HOLDING = 2;
    private static final int WORKING = 3;

    /** Each row is a state, an action, the next state and the reading. Any other action is answered with "no". */
    private static final int[][] STEPS = {
        {AWAY, 0, IDLE, OK},
        {IDLE, 1, HOLDING, OK},
        {HOLDING, 2, WORKING, OK},
        {HOLDING, 3, IDLE, OK},
        {WORKING, 3, IDLE, DONE},
        {IDLE, 4, AWAY, OK}
    };

    private Workshop() {}

    public static LabelledModel of(int workers, int tools) {
        int actions = ACTIONS.size();
        int[] targets = Tables.of((WORKING + 1) * actions, t -> t / actions);
        int[] outputs = Tables.of(targets.length, _ -> NO);
        for (int[] step : STEPS) {
            targets[step[0] * actions + step[1]] = step[2];
            outputs[step[0] * actions + step[1]] = step[3];
        }
        MealyMachine worker = new MealyMachine(actions, 1, targets, outputs, AWAY);
        List<Parts.Part> parts = IntStream.range(0, workers)
                .mapToObj(i -> new Parts.Part(
                        worker, IntArrayList.toList(IntStream.range(i * actions, (i + 1) * actions)), IntList.of(0)))
                .toList();
        List<Guard> guards = IntStream.range(0, tools < workers ? workers : 0)
                .mapToObj(i -> guard(i, workers, tools))
                .toList();
        return new LabelledModel(
                new Parts(workers * actions, parts, new int[] {NO}).withGuards(guards),
                IntStream.range(0, workers * actions)
                        .mapToObj(action -> (1 + action / actions) + "." + ACTIONS.get(action % actions))
                        .toList(),
                List.of("answer"),
                VALUES);
    }

    private static Guard guard(int worker, int workers, int tools) {
        Set<Guard.Place> holders = IntStream.range(0, workers)
                .filter(other -> other != worker)
                .boxed()
                .flatMap(other -> Stream.of(new Guard.Place(other, HOLDING), new Guard.Place(other, WORKING)))
                .collect(Collectors.toSet());
        return new Guard(new Guard.Place(worker, IDLE), ACTIONS.indexOf("take"), IntList.of(WAIT), holders, tools);
    }
}
