package org.wander.world.copies;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wander.world.RestartException;
import org.wander.world.TextWorld;
import org.wander.world.World;
import org.wander.world.WorldException;

/**
 * Copies that may be slow to answer, or fail. A round's moves are {@link #send sent} together, and {@link #act} then takes
 * the answers in the caller's order, so that the values' numbers do not depend on which came first.
 */
public final class RemoteCopies extends TextWorld implements Copies {
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(
            Thread.ofPlatform().name("wander-world-", 1).daemon().factory());

    /** The leading copy first. */
    private final List<Copy> copies = new CopyOnWriteArrayList<>();

    /** Hands one answer to {@link TextWorld#act}. */
    private final Queue<List<String>> answer;

    private final List<String> failures = new ArrayList<>();
    private volatile boolean isClosed;

    private static final class Copy {
        final World world;
        final int number;

        @Nullable
        CompletableFuture<List<String>> pending;

        boolean hasFailed;

        Copy(World world, int number) {
            this.world = world;
            this.number = number;
        }

        List<String> ask(int action) {
            int[] reading = new int[world.sensors().size()];
            world.act(action, reading);
            return Arrays.stream(reading).mapToObj(world.values()::get).toList();
        }
    }

    RemoteCopies(List<World> worlds) {
        this(worlds, new ArrayDeque<>());
    }

    private RemoteCopies(List<World> worlds, Queue<List<String>> answer) {
        super(worlds.getFirst().actions(), worlds.getFirst().sensors(), action -> answer.remove());
        this.answer = answer;
        worlds.forEach(world -> copies.add(new Copy(world, copies.size() + 1)));
    }

    @Override
    public int count() {
        return copies.size();
    }

    /** Sends those of the moves that are not yet under way, and says whether all have been answered. */
    public boolean send(IntList moves, Runnable onAnswer) {
        for (int move : moves) {
            Copy copy = copies.get(move / actions().size());
            if (copy.pending == null && !copy.hasFailed) {
                copy.pending = CompletableFuture.supplyAsync(
                        () -> copy.ask(move % actions().size()), THREADS);
                CompletableFuture<?> _ = copy.pending.whenComplete((values, failure) -> onAnswer.run());
            }
        }
        return copies.stream().allMatch(copy -> copy.pending == null || copy.pending.isDone());
    }

    /** Whether an action has been sent whose answer has not been taken. */
    public boolean isAwaitingAnswers() {
        return copies.stream().anyMatch(copy -> copy.pending != null);
    }

    /** Forgets those actions, and says how many there were. */
    public int discardAnswers() {
        int count = (int) copies.stream().filter(copy -> copy.pending != null).count();
        copies.forEach(copy -> copy.pending = null);
        return count;
    }

    @Override
    public void act(int move, int[] reading) {
        Copy copy = copies.get(move / actions().size());
        if (copy.hasFailed) {
            throw new HelperLostException("", false);
        }
        CompletableFuture<List<String>> pending = copy.pending;
        copy.pending = null;
        try {
            answer.add(pending == null ? copy.ask(move % actions().size()) : pending.join());
        } catch (CompletionException e) {
            throw afterFailure(copy, e.getCause() instanceof RuntimeException cause ? cause : e);
        } catch (RuntimeException e) {
            throw afterFailure(copy, e);
        }
        super.act(move % actions().size(), reading);
    }

    private RuntimeException afterFailure(Copy copy, RuntimeException failure) {
        boolean leads = copies.indexOf(copy) == 0;
        if (failure instanceof RestartException restart && !leads) {
            return new HelperLostException(
                    "copy " + copy.number + ": " + restart.getMessage(), restart.wasActionSent());
        }
        Optional<Copy> successor = copies.stream()
                .filter(other -> other != copy && !other.hasFailed)
                .findFirst();
        if (!(failure instanceof WorldException cause) || successor.isEmpty() || (isClosed && leads)) {
            return failure;
        }
        copy.hasFailed = true;
        copy.world.close();
        String news = isClosed ? "" : "Copy " + copy.number + " failed and was left out. " + cause.getMessage();
        if (!isClosed) {
            failures.add(news);
        }
        if (!leads) {
            return new HelperLostException(news, cause.wasActionSent());
        }
        Collections.swap(copies, 0, copies.indexOf(successor.get()));
        return new RestartException(news, cause);
    }

    @Override
    public void ignore(int sensor) {
        copies.forEach(copy -> copy.world.ignore(sensor));
    }

    @Override
    public List<String> warnings() {
        return copies.getFirst().world.warnings();
    }

    @Override
    public List<String> remarks() {
        return Stream.concat(failures.stream(), copies.getFirst().world.remarks().stream())
                .toList();
    }

    @Override
    public void close() {
        isClosed = true;
        // A program may take a second to end.
        CompletableFuture.allOf(copies.stream()
                        .map(copy -> CompletableFuture.runAsync(copy.world::close, THREADS))
                        .toArray(CompletableFuture<?>[]::new))
                .join();
    }
}
