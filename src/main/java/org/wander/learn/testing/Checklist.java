package org.wander.learn.testing;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.wander.model.MealyMachine;
import org.wander.model.Model;

/** A level that makes each of some tests once, the nearest first. Most models fail sooner, so it is drawn up late. */
final class Checklist implements Level {
    /** From the state, go so many times round the word, and then take the last actions. */
    record Item(int state, IntList word, int laps, IntList ending) {
        long length() {
            return (long) word.size() * laps + ending.size();
        }
    }

    private final String quarry;
    private final Atlas atlas;
    private final Supplier<List<Item>> items;
    private final UniformRandomProvider random;
    private final long estimate;
    private @Nullable Int2ObjectOpenHashMap<Queue<Item>> byState;
    private @Nullable Item latest;
    private long movesLeft;

    Checklist(String quarry, Atlas atlas, Supplier<List<Item>> items, long estimate, UniformRandomProvider random) {
        this.quarry = quarry;
        this.atlas = atlas;
        this.items = items;
        this.estimate = estimate;
        this.random = random;
    }

    @Override
    public IntList nextTest(Model here) {
        Int2ObjectOpenHashMap<Queue<Item>> left = left();
        int state = atlas.nearest(((MealyMachine) here).current(), left::containsKey, random);
        if (state == UNKNOWN) {
            movesLeft = 0;
            return IntList.of();
        }
        Item item = left.get(state).remove();
        if (left.get(state).isEmpty()) {
            left.remove(state);
        }
        latest = item;
        movesLeft -= item.length();
        IntArrayList test = atlas.pathTo(state);
        test.addAll(Walks.laps(item.word(), item.laps()));
        test.addAll(item.ending());
        return test;
    }

    @Override
    public void abandon(int movesUnmade) {
        if (latest != null) {
            add(latest, left());
        }
    }

    private Int2ObjectOpenHashMap<Queue<Item>> left() {
        if (byState == null) {
            byState = new Int2ObjectOpenHashMap<>();
            for (Item item : items.get()) {
                add(item, byState);
            }
        }
        return byState;
    }

    private void add(Item item, Int2ObjectOpenHashMap<Queue<Item>> left) {
        left.computeIfAbsent(item.state(), _ -> new ArrayDeque<>()).add(item);
        movesLeft += item.length();
    }

    @Override
    public String quarry() {
        return quarry;
    }

    @Override
    public long movesLeft() {
        return byState == null ? estimate : movesLeft;
    }

    @Override
    public boolean counts() {
        return true;
    }
}
