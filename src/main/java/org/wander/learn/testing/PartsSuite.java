package org.wander.learn.testing;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Advice;
import org.wander.model.Coupling;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.Parts;
import org.wander.model.Resemblance;
import org.wander.model.Tables;
import org.wander.text.Words;

/**
 * The tests of a model of parts. The parts are put in their first states, and each in turn is taken through all its
 * transitions; then the same in their second states, and so on. An independent part that was learned
 * here has passed its own tests.
 */
final class PartsSuite implements Suite {
    private static final int MOST_SETTINGS = 64;

    /** A part whose states are not listed is put in this many, by walks of this length. */
    private static final int SETTINGS_BY_CHANCE = 8;

    private static final int WALK = 30;

    private final Parts whole;
    private final List<Suite> suites;
    private final Demands demands;
    private final UniformRandomProvider random;
    private final int settings;
    private final boolean isCoupled;
    private Coupling now;

    PartsSuite(Parts whole, Demands demands, UniformRandomProvider random) {
        this.whole = whole;
        this.demands = demands;
        this.random = random;
        isCoupled = !whole.guards().isEmpty();
        now = new Coupling(whole);
        suites = whole.parts().stream()
                .map(part -> Suite.of(
                        part.model(),
                        Folding.NONE,
                        demands.forPiece(demands.advice().forPart(part.actions())),
                        random))
                .toList();
        boolean hearAlike =
                whole.parts().stream().allMatch(part -> part.actions().size() == whole.actionCount());
        int most = whole.parts().stream()
                .mapToInt(part ->
                        part.model() instanceof MealyMachine ? part.model().size() : SETTINGS_BY_CHANCE)
                .max()
                .orElseThrow();
        settings = hearAlike ? 0 : Math.min(most, (int) (MOST_SETTINGS * demands.thoroughness().effort));
    }

    private static Model partOf(Model here, int index) {
        return ((Parts) here).parts().get(index).model();
    }

    @Override
    public List<Level> ladder() {
        List<Level> levels =
                new ArrayList<>(List.of(isCoupled ? new CoupledTests(whole, this::tourOf) : new CrossTests()));
        for (int i : demands.isOfGivenModel() || isCoupled ? Tables.upTo(suites.size()) : IntList.of()) {
            suites.get(i)
                    .ladder()
                    .forEach(level -> levels.add(new LevelOfPiece(
                            level,
                            here -> partOf(here, i),
                            whole.parts().get(i).actions(),
                            here -> new Coupling((Parts) here).clearWay(i))));
        }
        return levels;
    }

    private IntList tourOf(MealyMachine machine) {
        return Suite.of(machine, Folding.NONE, demands.forPiece(Advice.NONE), random)
                .tour(machine);
    }

    private final class CrossTests implements Level {
        private int done;

        /** Each setting takes two tests a part: one that puts it in place, and one that tours it and puts it back. */
        @Override
        public IntList nextTest(Model here) {
            IntList own = new IntArrayList();
            int index = 0;
            for (; own.isEmpty() && done < 2 * settings * suites.size(); done++) {
                index = done % suites.size();
                Model part = partOf(here, index);
                if (done / suites.size() % 2 == 1) {
                    own.addAll(
                            part instanceof MealyMachine
                                    ? suites.get(index).tour(part)
                                    : walk(part, part.size() * part.actionCount()));
                }
                own.addAll(wayTo(part.after(own.toIntArray()), done / suites.size() / 2));
            }
            return IntArrayList.toList(
                    own.intStream().map(whole.parts().get(index).actions()::getInt));
        }

        @Override
        public String quarry() {
            return "parts that affect each other";
        }

        @Override
        public long movesLeft() {
            long edges = whole.parts().stream()
                    .mapToLong(
                            part -> (long) part.model().size() * part.actions().size())
                    .sum();
            return (settings - done / suites.size() / 2) * edges;
        }
    }

    private IntList wayTo(Model part, int setting) {
        return part instanceof MealyMachine machine
                ? IntList.of(Resemblance.catchUp(machine, machine.withCurrent(setting % machine.size()))
                        .orElse(new int[0]))
                : walk(part, WALK);
    }

    private IntList walk(Model part, int length) {
        return Walks.uniform(Tables.upTo(part.actionCount()), length, random);
    }

    @Override
    public long leastMoves() {
        return 0;
    }

    @Override
    public IntList furtherTest(Model here) {
        return Walks.uniform(demands.advice().costs().weighted(Tables.upTo(whole.actionCount())), random);
    }

    @Override
    public void passed(int action) {
        for (int i = 0; i < suites.size(); i++) {
            int own = whole.parts().get(i).actions().indexOf(action);
            if (own >= 0 && !now.refuses(i, own)) {
                suites.get(i).passed(own);
            }
        }
        now = isCoupled ? now.after(IntList.of(action)) : now;
    }

    @Override
    public void moveTo(Model here) {
        now = new Coupling((Parts) here);
        IntStream.range(0, suites.size()).forEach(i -> suites.get(i).moveTo(partOf(here, i)));
    }

    @Override
    public List<String> ruledOut() {
        return List.of("in each part, what its own tests rule out"
                + (settings == 0
                        ? ""
                        : "; a part that reads otherwise in any of " + Words.count(settings, "state")
                                + " of each other"));
    }

    @Override
    public List<String> leftOpen() {
        return List.of("a higher count", "something that only three or more parts bring about together");
    }
}
