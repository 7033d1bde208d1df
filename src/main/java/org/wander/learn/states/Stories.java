package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Findings;
import org.wander.model.MealyMachine;

/**
 * The accounts of the history that an earlier model allows. Each starts in some state, and may suppose that one edge has
 * changed or, in a world known to have them, that there were wrong readings and skipped actions. Each of those costs bits.
 */
final class Stories {
    private static final int FAULT_BITS = 7;
    private static final int EDIT_BITS = 16;
    /** A story this far behind the best is dropped. */
    private static final int MARGIN_BITS = 24;
    /** The best story may need twice the expected faults, and these bits besides. */
    private static final int SPARE_BITS = 50;

    /** The ticks before a failed prediction in which a changed edge is looked for, and in how many stories. */
    private static final int LOOK_BACK = 40;

    private static final int STORIES_EDITED = 8;

    /** An edge, by its index, that now has this target and symbol. */
    record Edit(int edge, int target, int symbol) {}

    record Story(
            int state,
            @Nullable Edit edit,
            int bits,
            @Nullable Story before) {
        private Ending ending() {
            return new Ending(state, edit);
        }
    }

    /** Of the stories with one ending, only the cheapest matters. */
    private record Ending(int state, @Nullable Edit edit) {}

    private final History history;
    private final MealyMachine model;
    private final Findings faults;
    private final int[] symbols;
    /** The cheapest first. */
    private List<Story> stories;

    Stories(History history, MealyMachine model, Findings faults) {
        this.history = history;
        this.model = model;
        this.faults = faults;
        symbols = new int[model.size() * model.actionCount()];
        Arrays.setAll(symbols, edge -> history.symbolOf(model, edge / model.actionCount(), edge % model.actionCount()));
        stories = fromAnywhere();
    }

    List<Story> all() {
        return stories;
    }

    void drop(Story story) {
        stories.removeIf(other -> other.ending().equals(story.ending()));
    }

    /** Takes in a tick. If {@code mayEdit}, a failed prediction starts stories in which an edge has changed. */
    void advance(int tick, boolean mayEdit) {
        List<Story> before = history.breaksBefore(tick) ? fromAnywhere() : stories;
        List<Story> after = new ArrayList<>();
        before.forEach(story -> extend(story, tick, after));
        if (mayEdit
                && !before.isEmpty()
                && after.stream().allMatch(story -> story.bits() > before.get(0).bits())) {
            before.stream()
                    .filter(story -> story.edit() == null
                            && story.bits() == before.get(0).bits())
                    .limit(STORIES_EDITED)
                    .forEach(story -> addEdits(story, tick, after));
        }
        history.charge(10L * after.size());
        stories = plausible(after, tick);
    }

    private List<Story> fromAnywhere() {
        return new ArrayList<>(IntStream.range(0, model.size())
                .mapToObj(state -> new Story(state, null, 0, null))
                .toList());
    }

    private List<Story> plausible(List<Story> candidates, int tick) {
        candidates.sort(Comparator.comparingInt(Story::bits));
        double faultRate = faults.noise() * history.sensorCount() + faults.slips();
        double limit = SPARE_BITS + 2 * FAULT_BITS * faultRate * tick;
        Set<Ending> endings = new HashSet<>();
        List<Story> kept = new ArrayList<>();
        for (Story story : candidates) {
            if (story.bits() <= Math.min(limit, candidates.get(0).bits() + MARGIN_BITS)
                    && endings.add(story.ending())) {
                kept.add(story);
            }
        }
        return kept;
    }

    private void extend(Story story, int tick, List<Story> into) {
        Edit edit = story.edit();
        int edge = edgeAt(story.state(), tick);
        boolean right = symbol(edge, edit) == history.symbol(tick);
        if (right || faults.noise() > 0) {
            into.add(new Story(target(edge, edit), edit, story.bits() + (right ? 0 : FAULT_BITS), story));
        }
        if (faults.slips() > 0 && history.repeatsReading(tick)) {
            into.add(new Story(story.state(), edit, story.bits() + FAULT_BITS, story));
        }
    }

    /** The edge just taken may read differently now, or one before it may lead elsewhere. */
    private void addEdits(Story failed, int tick, List<Story> into) {
        int bits = failed.bits() + EDIT_BITS;
        int last = edgeAt(failed.state(), tick);
        into.add(new Story(target(last, null), new Edit(last, target(last, null), history.symbol(tick)), bits, null));
        Story past = failed.before();
        for (int turn = tick - 1; past != null && turn >= tick - LOOK_BACK; turn--, past = past.before()) {
            int edge = edgeAt(past.state(), turn);
            history.charge(4L * model.size());
            for (int target = 0; target < model.size(); target++) {
                Edit edit = new Edit(edge, target, symbols[edge]);
                int end = replay(edit, turn + 1, tick + 1);
                if (end != UNKNOWN) {
                    into.add(new Story(end, edit, bits, null));
                }
            }
        }
    }

    /** Where the ticks between two moments lead from the edit's target, or UNKNOWN if it mispredicts one. */
    private int replay(Edit edit, int from, int to) {
        int state = edit.target();
        for (int tick = from; tick < to && state != UNKNOWN; tick++) {
            int edge = edgeAt(state, tick);
            state = symbol(edge, edit) == history.symbol(tick) ? target(edge, edit) : UNKNOWN;
        }
        return state;
    }

    /** The model as the story has it. */
    MealyMachine modelIn(Story story) {
        Edit edit = story.edit();
        if (edit == null) {
            return model.withCurrent(story.state());
        }
        int[] targets = new int[symbols.length];
        int[] edited = new int[symbols.length];
        Arrays.setAll(targets, edge -> target(edge, edit));
        Arrays.setAll(edited, edge -> symbol(edge, edit));
        return history.machineOf(targets, edited, story.state());
    }

    private int edgeAt(int state, int tick) {
        return state * model.actionCount() + history.action(tick);
    }

    private int target(int edge, @Nullable Edit edit) {
        return edit != null && edit.edge() == edge
                ? edit.target()
                : model.next(edge / model.actionCount(), edge % model.actionCount());
    }

    private int symbol(int edge, @Nullable Edit edit) {
        return edit != null && edit.edge() == edge ? edit.symbol() : symbols[edge];
    }
}
