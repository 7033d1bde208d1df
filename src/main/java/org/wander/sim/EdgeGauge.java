package org.wander.sim;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.wander.model.Conversions;
import org.wander.model.Correspondence;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.Structure;
import org.wander.model.UpdateGraph;

/** Measures the share of a simulated world's transitions or edges that a model has right. */
final class EdgeGauge {
    /** A world is put into a model's form only if that is quick. */
    private static final int MOST_WORK_TO_CONVERT = 100_000;

    private final Set<String> kindsTooLarge = new HashSet<>();

    /** Minimising a large machine takes long, and it seldom changes. */
    private @Nullable Minimised minimised;

    private record Minimised(MealyMachine original, MealyMachine minimal) {}

    /**
     * How a model compares with the world.
     *
     * @param share NaN if the world cannot be put into the model's form
     * @param wrong see {@link Correspondence#wrongEdges}
     */
    record Edges(double share, IntList wrong) {
        static final Edges NOT_KNOWN = new Edges(Double.NaN, IntList.of());
        static final Edges ALL_RIGHT = new Edges(1, IntList.of());

        static Edges of(Correspondence pairs, Model truth) {
            double edges = (double) truth.size() * truth.actionCount() - (double) truth.unknownEdges();
            return new Edges((double) pairs.rightEdges() / edges, pairs.wrongEdges());
        }
    }

    Edges of(Model model, Model truth) {
        if (Structure.isIn(model) || Structure.isIn(truth) || kindsTooLarge.contains(model.kind())) {
            return Edges.NOT_KNOWN;
        }
        Optional<Edges> edges = model instanceof MealyMachine machine
                ? asMachine(truth).map(real -> Edges.of(Correspondence.of(machine, real), real))
                : Conversions.toGraph(truth, MOST_WORK_TO_CONVERT)
                        .model()
                        .map(real -> Edges.of(Correspondence.of((UpdateGraph) model, real), real));
        if (edges.isEmpty()) {
            kindsTooLarge.add(model.kind());
        }
        return edges.orElse(Edges.NOT_KNOWN);
    }

    private Optional<MealyMachine> asMachine(Model truth) {
        if (!(truth instanceof MealyMachine machine)) {
            return truth.unknownEdges() > 0
                    ? Optional.empty()
                    : Conversions.toMachine(truth, MOST_WORK_TO_CONVERT).model();
        }
        if (minimised == null || !minimised.original().sharesTablesWith(machine)) {
            minimised = new Minimised(machine, machine.withoutDuplicates());
        }
        return Optional.of(minimised.minimal());
    }
}
