package org.wander.learn.testing;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
    /**
     * The moves that it took to find the last hidden state are the best guide to how well hidden the next would be, so a
     * model must stand for a multiple of them. Where loops are rare, a wrong edge soon shows.
     */
    private static final double PATIENCE = 4.5;

    private static final double PATIENCE_WITHOUT_LOOPS = 1.1;
    /** Aimed paths get this share of those moves before any other test, and at least so many for each two actions in turn. */
    private static final double FIRST_SHARE = 0.4;

    private static final double MOVES_PER_WORD = 2;
    private static final int SILENT_STEPS = 3;
    private static final int MAX_SILENT_WORDS = 75_000;
    /** However long a model took to find, these moves for each two actions from each state are enough. */
    private static final int ENOUGH_PER_WORD = 60;

    private static final int LEAST_WORDS = 20;
    private static final double SUBSET_SHARE = 0.15;
    /** The moves for trying new words, when most actions have done nothing. */
    private static final int MOVES_WHILE_IDLE = 20_000;

    private static final int USUAL_MOST_LOOPS = 1000;
    private static final int LONGEST_LISTED_RUN = 8;
    /** A longer trace is not gone through for each new model. */
    private static final int MAX_RECALLED_MOVES = 200_000;

    private static final int RECALLED_MOVES_IN_ROUNDS = 2000;

    private final MealyMachine machine;
    private final Folding folding;
    private final Atlas atlas;
    private final Coverage coverage;
    private final AimedPaths aimedPaths;
    private final WordCover cover;
    private final Loops loops;
    private final CountTests countTests;
    private final IntList idleActions;
    private final int kinds;
    private final UniformRandomProvider random;
    private int state;

    MachineSuite(MealyMachine machine, Folding folding, Demands demands, UniformRandomProvider random) {
        this.machine = machine;
        this.folding = folding;
        this.random = random;
        state = machine.current();
        atlas = new Atlas(machine);
        kinds = IntStream.range(0, atlas.size).map(folding.kind()).max().orElseThrow() + 1;
        idleActions = IdleActions.of(machine);
        coverage = new Coverage(atlas, 4 * Math.min(MAX_RECALLED_MOVES, demands.movesToFind() + 4000));
        aimedPaths = new AimedPaths(atlas, coverage);
        cover = new WordCover(
                atlas,
                folding.kind(),
                kinds,
                isMostlyIdle() ? Integer.MAX_VALUE : wordLength(demands.thoroughness()) + 1);
        loops = new Loops(atlas);
        countTests = new CountTests(atlas, folding, loops, coverage.suspicion, voidActions());
    }

    private IntList voidActions() {
        return IntArrayList.toList(atlas.actions().intStream().filter(action -> IdleActions.isVoid(machine, action)));
    }

    private boolean isMostlyIdle() {
        return 2 * idleActions.size() > atlas.actionCount;
    }

    @Override
    public List<Level> ladder(Demands demands, Trace trace) {
        recall(trace);
        double effort = demands.thoroughness().effort;
        long edges = (long) kinds * atlas.actionCount;
        double sequels = atlas.edgesAreAlike ? (double) edges * atlas.actionCount : 0;
        double firstSearch = effort * MOVES_PER_WORD * sequels;
        double search = Math.max(firstSearch, FIRST_SHARE * (double) leastMoves(demands));
        List<Level> levels = new ArrayList<>();
        if (folding.repeats()) {
            levels.add(cover.ofLength(1, random));
            levels.add(checklist(() -> FoldTests.items(atlas, folding, reachable(), random), edges * demands.count()));
        }
        levels.add(new Budget(atlas.edgesAreAlike ? firstSearch : search, this::furtherTest));
        levels.add(cover.ofLength(wordLength(demands.thoroughness()), random));
        levels.add(new Budget(atlas.edgesAreAlike ? search - firstSearch : 0, this::furtherTest));
        levels.add(checklist(
                () -> countTests.items(reachable(), demands, random),
                Math.min(edges, USUAL_MOST_LOOPS) * demands.count()));
        if (isMostlyIdle()) {
            levels.add(checklist(this::listedRuns, 0));
            levels.add(new Budget(
                    effort * MOVES_WHILE_IDLE, here -> cover.shortestUntried(((MealyMachine) here).current(), random)));
        }
        levels.add(new Budget(effort * MOVES_PER_WORD * silentWords(edges), this::furtherTest));
        levels.add(new Budget(SUBSET_SHARE * search, here -> Walks.withinSubset(atlas.actions(), random)));
        return levels;
    }

    private Level checklist(Supplier<List<Item>> items, long estimate) {
        return new Checklist(atlas, items, estimate, random);
    }

    /** Idle actions may be the silent steps of a handshake, and each further one multiplies the ways to try. */
    private double silentWords(long edges) {
        return atlas.edgesAreAlike && atlas.size > 1
                ? Math.min(MAX_SILENT_WORDS, (double) edges * StrictMath.pow(idleActions.size(), SILENT_STEPS))
                : 0;
    }

    /** With few actions, a short word tells few states apart, and longer ones are cheap. */
    private int wordLength(Thoroughness thoroughness) {
        int length = thoroughness.furtherActions + 1;
        while (!folding.repeats()
                && atlas.actionCount > 1
                && StrictMath.pow(atlas.actionCount, length) < LEAST_WORDS * thoroughness.effort) {
            length++;
        }
        return length;
    }

    /** A counter's moves went on measuring it, and say nothing of how well the world hides its states. */
    @Override
    public long leastMoves(Demands demands) {
        if (folding.repeats()) {
            return 0;
        }
        double moves = (atlas.edgesAreAlike || demands.expectsFaults() ? PATIENCE : PATIENCE_WITHOUT_LOOPS)
                * (double) demands.movesToFind();
        double words = (double) atlas.size * Math.max(LEAST_WORDS, atlas.actionCount * atlas.actionCount);
        double enough = demands.expectsFaults() ? moves : ENOUGH_PER_WORD * words;
        return (long) (demands.thoroughness().effort * Math.min(moves, enough));
    }

    /** Gives credit for the paths that were tried before the model was found. */
    private void recall(Trace trace) {
        int moves = atlas.edgesAreAlike ? MAX_RECALLED_MOVES : RECALLED_MOVES_IN_ROUNDS;
        int first = Math.max(0, trace.length() - moves);
        PossibleStates possible = new PossibleStates(machine, trace, first);
        for (int tick = first; tick < trace.length(); tick++) {
            int before = possible.only();
            possible.advance();
            if (before == UNKNOWN || possible.explainedFrom() >= tick) {
                interrupt();
            } else {
                add(atlas.edge(before, trace.action(tick)));
            }
        }
        if (possible.only() != state) {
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

    private int[] reachable() {
        return atlas.reachable(state, random);
    }

    @Override
    public IntList furtherTest(Model here) {
        return aimedPaths.next(((MealyMachine) here).current(), random);
    }

    @Override
    public void passed(int action) {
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
        String transitions = !folding.repeats() ? "any transition" : "a sample of the transitions along each count";
        return List.of(
                further > 0
                        ? "a difference within " + Words.count(further, "further action") + " of " + transitions
                        : "a wrong reading on " + transitions,
                countTests.ruledOut());
    }

    @Override
    public List<String> leftOpen() {
        return countTests.leftOpen();
    }
}
