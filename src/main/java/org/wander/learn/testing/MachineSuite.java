package org.wander.learn.testing;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.PossibleStates;
import org.wander.learn.Trace;
import org.wander.learn.testing.Checklist.Item;
import org.wander.model.IdleActions;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.Resemblance;
import org.wander.text.Words;

/** The tests of a Mealy machine. */
final class MachineSuite implements Suite {
    /** For the estimate of the moves left: a large machine has about this many loops tested. */
    private static final int USUAL_MOST_LOOPS = 1000;

    private static final int LONGEST_LISTED_RUN = 8;
    /** Most models soon fail, so the ticks before these are recalled only once a model has stood for a while. */
    private static final int TICKS_RECALLED_AT_ONCE = 50_000;

    private static final int TICKS_RECALLED_PER_MOVE = 1000;
    private static final int SPARE_MOVES = 4000;

    private final MealyMachine machine;
    private final Folding folding;
    private final Atlas atlas;
    private final Coverage coverage;
    private final AimedPaths aimedPaths;
    private final WordCover cover;
    private final SearchEffort effort;
    private final Demands demands;
    private final CountTests countTests;
    private final IntList idleActions;
    private final int kinds;
    private final UniformRandomProvider random;
    private final Queue<Backlog> backlogs = new ArrayDeque<>();
    private int state;
    private long moves;

    /** The start of a trace, which has not been recalled yet. */
    private record Backlog(Trace trace, int end) {}

    MachineSuite(MealyMachine machine, Folding folding, Demands demands, UniformRandomProvider random) {
        this.machine = machine;
        this.folding = folding;
        this.random = random;
        this.demands = demands;
        state = machine.current();
        atlas = new Atlas(machine, demands.advice().costs());
        kinds = IntStream.range(0, atlas.size).map(folding.kind()).max().orElseThrow() + 1;
        idleActions = demands.advice().hidesValues() ? IntList.of() : IdleActions.of(machine);
        effort = new SearchEffort(atlas, folding.repeats(), kinds, demands);
        coverage = new Coverage(atlas, demands.movesToFind() + SPARE_MOVES);
        aimedPaths = new AimedPaths(atlas, coverage);
        // One more length is counted than is demanded, since other tests may complete it.
        cover = new WordCover(
                atlas, folding.kind(), kinds, isMostlyIdle() ? Integer.MAX_VALUE : effort.wordLength() + 1);
        countTests = new CountTests(atlas, folding, coverage.suspicion, voidActions());
    }

    private IntList voidActions() {
        return IntArrayList.toList(atlas.actions().intStream().filter(action -> IdleActions.isVoid(machine, action)));
    }

    private boolean isMostlyIdle() {
        return 2 * idleActions.size() > atlas.actionCount;
    }

    @Override
    public List<Level> ladder() {
        long edges = (long) kinds * atlas.actionCount;
        List<IntList> examples = demands.advice().examples();
        List<Level> levels = new ArrayList<>();
        levels.add(checklist("a surprise in the examples", () -> ExampleTests.whole(examples, reachable()), 0));
        if (folding.repeats()) {
            levels.add(cover.ofLength(1, random));
            levels.add(checklist(
                    "a surprise part of the way through a count",
                    () -> FoldTests.items(atlas, folding, reachable(), random),
                    edges * demands.count()));
        }
        IntPredicate isUnproven = edge -> demands.isOfGivenModel() || atlas.isSpared(atlas.action(edge));
        levels.add(checklist(
                "transitions that lead to the wrong state",
                () -> TargetTests.items(atlas, reachable(), isUnproven, random),
                0));
        levels.add(new Budget(effort.beforeWords(), this::furtherTest));
        levels.add(cover.ofLength(effort.wordLength(), random));
        levels.add(checklist(
                "a surprise near the examples",
                () -> ExampleTests.endings(atlas, examples, reachable(), random),
                edges
                        * examples.stream()
                                .mapToLong(example -> (long) example.size() * example.size())
                                .sum()));
        levels.add(new Budget(effort.beforeLoops() - effort.beforeWords(), this::furtherTest));
        levels.add(checklist(
                "a hidden count, by going round its loops",
                () -> countTests.items(reachable(), demands, random),
                Math.min(edges, USUAL_MOST_LOOPS) * demands.count()));
        if (!folding.repeats() && !demands.advice().hidesValues() && atlas.size < SearchEffort.DEEP_STATES) {
            levels.add(checklist("actions that set something unseen", this::silentRuns, 0));
        }
        if (isMostlyIdle()) {
            levels.add(checklist("a handshake, by taking the actions in their order", this::listedRuns, 0));
            levels.add(new Budget(
                    effort.whileIdle(), here -> cover.shortestUntried(((MealyMachine) here).current(), random)));
        }
        levels.add(new Budget(
                effort.forSilentSteps(idleActions.size()),
                here -> aimedPaths.nextSilent(((MealyMachine) here).current(), cover, random)));
        levels.add(new Budget(
                effort.forSubsets(), here -> Walks.withinSubset(atlas.costs.affordable(atlas.actions()), random)));
        return levels;
    }

    private Level checklist(String quarry, Supplier<List<Item>> items, long estimate) {
        return new Checklist(quarry, atlas, items, estimate, random);
    }

    @Override
    public long leastMoves() {
        return effort.inAll();
    }

    @Override
    public void recall(Trace trace) {
        int first = Math.max(0, trace.length() - TICKS_RECALLED_AT_ONCE);
        if (first > 0) {
            backlogs.add(new Backlog(trace, first));
        }
        if (recall(trace, first, trace.length()) != state) {
            interrupt();
        }
    }

    /** Gives credit for some ticks, and returns the state after them if that is certain. */
    private int recall(Trace trace, int first, int end) {
        PossibleStates possible = new PossibleStates(machine, trace, first);
        for (int tick = first; tick < end; tick++) {
            int before = possible.only();
            possible.advance();
            if (before == UNKNOWN || possible.explainedFrom() >= tick) {
                interrupt();
            } else {
                add(atlas.edge(before, trace.action(tick)));
            }
        }
        return possible.only();
    }

    private void recallBacklog() {
        while (!backlogs.isEmpty() && backlogs.element().end() < TICKS_RECALLED_PER_MOVE * moves) {
            Backlog backlog = backlogs.remove();
            interrupt();
            recall(backlog.trace(), 0, backlog.end());
            interrupt();
        }
    }

    /** Users tend to list a handshake's messages in the order in which they are sent. */
    private List<Item> listedRuns() {
        List<Item> items = new ArrayList<>();
        for (int from : IntStream.of(reachable()).limit(LONGEST_LISTED_RUN).toArray()) {
            for (int first = 0; first < atlas.actionCount; first++) {
                int last = Math.min(atlas.actionCount, first + LONGEST_LISTED_RUN);
                items.add(new Item(from, IntArrayList.toList(IntStream.range(first, last)), 1, IntList.of()));
            }
        }
        return items;
    }

    /**
     * Actions that never change the state may set something that shows only elsewhere, as a watched key spoils a later
     * commit. Two rounds of them hold every pair in both orders, and come before each change of state and one more action.
     */
    private List<Item> silentRuns() {
        IntList still = IntArrayList.toList(atlas.actions()
                .intStream()
                .filter(action ->
                        IntStream.range(0, atlas.size).allMatch(from -> atlas.loops(atlas.edge(from, action)))));
        List<Item> items = new ArrayList<>();
        for (int edge : IntStream.of(reachable()).flatMap(atlas::edgesOf).toArray()) {
            for (int last = 0; last < atlas.actionCount && !atlas.loops(edge) && !still.isEmpty(); last++) {
                IntList word = new IntArrayList(still);
                word.addAll(still);
                word.addAll(IntList.of(atlas.action(edge), last));
                items.add(new Item(atlas.source(edge), word, 1, IntList.of()));
            }
        }
        return items;
    }

    private int[] reachable() {
        return atlas.reachable(state, random);
    }

    @Override
    public IntList furtherTest(Model here) {
        recallBacklog();
        return aimedPaths.next(((MealyMachine) here).current(), random);
    }

    @Override
    public IntList tour(Model here) {
        WordCover taken = new WordCover(atlas, folding.kind(), kinds, 1);
        IntList tour = new IntArrayList();
        int at = ((MealyMachine) here).current();
        for (IntList leg = taken.shortestUntried(at, random); !leg.isEmpty(); leg = taken.shortestUntried(at, random)) {
            for (int action : leg) {
                taken.add(atlas.edge(at, action));
                at = atlas.target(atlas.edge(at, action));
            }
            tour.addAll(leg);
        }
        return tour;
    }

    @Override
    public void passed(int action) {
        moves++;
        add(atlas.edge(state, action));
        state = atlas.target(atlas.edge(state, action));
    }

    private void add(int edge) {
        coverage.add(edge);
        cover.add(edge);
    }

    @Override
    public void moveTo(Model here) {
        state = ((MealyMachine) here).current();
        interrupt();
    }

    private void interrupt() {
        coverage.interrupt();
        cover.interrupt();
    }

    @Override
    public Optional<Model> placeOf(Model here, Model other) {
        return other instanceof MealyMachine same
                ? Resemblance.catchUp((MealyMachine) here, same).map(here::after)
                : Optional.empty();
    }

    @Override
    public List<String> ruledOut() {
        int further = cover.completeLength(reachable()) - 1;
        String transitions = folding.repeats() ? "a sample of the transitions along each count" : "any transition";
        return List.of(
                further > 0
                        ? "a difference within " + Words.count(further, "further action") + " of " + transitions
                        : "a wrong reading on " + transitions,
                countTests.ruledOut());
    }

    @Override
    public List<String> leftOpen() {
        List<String> clauses = countTests.leftOpen();
        if (atlas.actions().intStream().anyMatch(atlas::isSpared)) {
            clauses.add("something that outlasts the reset");
        }
        return clauses;
    }
}
