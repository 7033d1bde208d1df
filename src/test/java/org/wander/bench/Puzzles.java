package org.wander.bench;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.model.Interner;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.UpdateGraph;

/** Worlds of other kinds than the built-in ones, each in a random state. */
public final class Puzzles {
    private static final int SCRAMBLING_MOVES = 1000;

    private Puzzles() {}

    /** A ring of tokens to turn either way, with a turntable that reverses four of them. One token is in view. */
    static Model topSpin(int tokens, int colours, UniformRandomProvider random) {
        int[][] sources = {
            table(tokens, c -> (c + 1) % tokens),
            table(tokens, c -> (c + tokens - 1) % tokens),
            table(tokens, c -> c < 4 ? 3 - c : c)
        };
        return scrambled(new UpdateGraph(sources, new int[] {0}, table(tokens, c -> c % colours)), random);
    }

    /** Two rings that share two cells, each turned one way by an action. One cell of the first is in view. */
    public static Model crossedRings(int first, int second, int colours, UniformRandomProvider random) {
        int cells = first + second - 2;
        IntList other = IntArrayList.toList(IntStream.range(first, cells));
        other.add(0, 0);
        other.add(random.nextInt(2, second / 2), random.nextInt(2, first / 2));
        int[][] sources = {
            table(cells, c -> c < first ? (c + 1) % first : c),
            table(cells, c -> other.contains(c) ? other.getInt((other.indexOf(c) + 1) % second) : c)
        };
        return scrambled(
                new UpdateGraph(sources, new int[] {random.nextInt(first)}, table(cells, c -> c % colours)), random);
    }

    /** An action for each pair of cells, which swaps them. One cell is in view. */
    static Model swaps(int cells, int colours, UniformRandomProvider random) {
        int[][] sources = IntStream.range(0, cells)
                .boxed()
                .flatMap(a -> IntStream.range(0, a).mapToObj(b -> table(cells, c -> c == a ? b : c == b ? a : c)))
                .toArray(int[][]::new);
        return scrambled(new UpdateGraph(sources, new int[] {0}, table(cells, c -> c % colours)), random);
    }

    /** A loop of tape with evenly spaced heads, each of which reads its cell and can write any symbol there. */
    static Model tape(int cells, int symbols, int heads, UniformRandomProvider random) {
        int classes = cells + symbols;
        int[] places = table(heads, head -> head * cells / heads);
        List<int[]> sources = new ArrayList<>();
        for (int step : new int[] {1, cells - 1}) {
            sources.add(table(classes, c -> c < cells ? (c + step) % cells : c));
        }
        for (int place : places) {
            IntStream.range(cells, classes)
                    .forEach(symbol -> sources.add(table(classes, c -> c == place ? symbol : c)));
        }
        int[] values = table(classes, c -> c < cells ? random.nextInt(symbols) : c - cells);
        return new UpdateGraph(sources.toArray(int[][]::new), places, values);
    }

    /** The Towers of Hanoi. The robot senses only whether a move from one peg to another was allowed. */
    static Model hanoi(int discs, UniformRandomProvider random) {
        BiFunction<List<Integer>, Integer, List<Integer>> move = (pegOfDisc, action) -> {
            int from = action / 2;
            int to = (from + 1 + action % 2) % 3;
            int disc = pegOfDisc.indexOf(from);
            boolean allowed = disc >= 0 && !pegOfDisc.subList(0, disc).contains(to);
            return allowed ? with(pegOfDisc, disc, to) : pegOfDisc;
        };
        List<Integer> start = IntStream.range(0, discs).mapToObj(disc -> 0).toList();
        return scrambled(
                machine(
                        start,
                        6,
                        move,
                        (pegs, action) -> move.apply(pegs, action).equals(pegs) ? 0 : 1),
                random);
    }

    /** A queue of bits with the actions put 0, put 1 and take. It reads what it took, or whether it was full. */
    static Model queue(int capacity, UniformRandomProvider random) {
        int take = 2;
        int done = 2;
        int refused = 3;
        ToIntBiFunction<List<Integer>, Integer> answer = (bits, action) -> {
            if (action == take) {
                return bits.isEmpty() ? refused : bits.getFirst();
            }
            return bits.size() == capacity ? refused : done;
        };
        BiFunction<List<Integer>, Integer, List<Integer>> next = (bits, action) -> {
            if (answer.applyAsInt(bits, action) == refused) {
                return bits;
            }
            return action == take ? bits.subList(1, bits.size()) : with(bits, bits.size(), action);
        };
        return scrambled(machine(List.of(), 3, next, answer), random);
    }

    /** The same machine with several sensors, which read the binary digits of its value. */
    static Model withSensors(MealyMachine machine, int sensors) {
        int actions = machine.actionCount();
        int[] targets = table(machine.size() * actions, t -> machine.next(t / actions, t % actions));
        int[] outputs = table(
                targets.length * sensors,
                i -> (machine.output(i / sensors / actions, i / sensors % actions, 0) >> (i % sensors)) & 1);
        return new MealyMachine(actions, sensors, targets, outputs, machine.current());
    }

    private static <S> MealyMachine machine(
            S start, int actions, BiFunction<S, Integer, S> next, ToIntBiFunction<S, Integer> output) {
        Interner<S> states = new Interner<>();
        states.id(start);
        IntStream.Builder targets = IntStream.builder();
        IntStream.Builder outputs = IntStream.builder();
        for (int transition = 0; transition < states.size() * actions; transition++) {
            S state = states.items().get(transition / actions);
            targets.add(states.id(next.apply(state, transition % actions)));
            outputs.add(output.applyAsInt(state, transition % actions));
        }
        return new MealyMachine(
                actions, 1, targets.build().toArray(), outputs.build().toArray(), 0);
    }

    /** A copy with an item set, or added at the end. */
    private static List<Integer> with(List<Integer> items, int index, int item) {
        Integer[] changed = Arrays.copyOf(items.toArray(Integer[]::new), Math.max(items.size(), index + 1));
        changed[index] = item;
        return List.of(changed);
    }

    private static Model scrambled(Model model, UniformRandomProvider random) {
        return model.afterRandomWalk(SCRAMBLING_MOVES, random);
    }

    private static int[] table(int size, IntUnaryOperator entry) {
        return IntStream.range(0, size).map(entry).toArray();
    }
}
