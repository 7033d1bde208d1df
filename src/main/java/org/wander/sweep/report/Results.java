package org.wander.sweep.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.wander.sweep.runs.Definition;
import org.wander.sweep.runs.Design;
import org.wander.sweep.runs.OutcomeLog;

/** What a sweep has found so far. */
public final class Results {
    private final Definition definition;
    private final List<Tally> tallies;

    /** Tallies the finished runs, holding only one cell's figures at a time. */
    static Results of(Definition definition, OutcomeLog log) throws IOException {
        Design design = definition.design();
        List<Tally> tallies = new ArrayList<>();
        for (int cell = 0; cell < design.cells().size(); cell++) {
            Tally.Builder tally = new Tally.Builder();
            log.forEach(design.runsOf(cell), tally::add);
            tallies.add(tally.build(cell, design.cells().get(cell)));
        }
        return new Results(definition, tallies);
    }

    Results(Definition definition, List<Tally> tallies) {
        this.definition = definition;
        this.tallies = tallies.stream().filter(tally -> tally.runs() > 0).toList();
    }

    public int done() {
        return sum(Tally::runs);
    }

    public int failed() {
        return sum(Tally::failed);
    }

    /** The runs that ran out of ticks, or converged on a model that is wrong. */
    public int fellShort() {
        return sum(Tally::fellShort);
    }

    public boolean isComplete() {
        return done() == definition.design().runCount();
    }

    Definition definition() {
        return definition;
    }

    /** One for each cell that has a finished run. */
    List<Tally> tallies() {
        return tallies;
    }

    /** What counts as having learned a world, in a word or three. */
    String aim() {
        if (tallies.stream().noneMatch(Tally::external)) {
            return "exact";
        }
        return tallies.stream().allMatch(Tally::external) ? "converged" : "exact or converged";
    }

    int sum(ToIntFunction<Tally> count) {
        return tallies.stream().mapToInt(count).sum();
    }
}
