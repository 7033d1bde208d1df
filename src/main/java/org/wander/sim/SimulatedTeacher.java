package org.wander.sim;

import it.unimi.dsi.fastutil.io.FastByteArrayInputStream;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Teacher;
import org.wander.learn.UnsuitableWorldException;
import org.wander.model.Comparison;
import org.wander.model.Conversions;
import org.wander.model.Model;
import org.wander.model.Structure;
import org.wander.model.Test;
import org.wander.model.UpdateGraph;
import org.wander.world.SimulatedWorld;
import org.wander.world.disturbed.DisturbedWorld;

/** A teacher that answers by looking inside a simulated world. Its counterexamples are the shortest. */
public final class SimulatedTeacher implements Teacher {
    private final SimulatedWorld world;
    private final Model start;
    private final FastByteArrayInputStream savedStart;
    private final DataInputStream startReader;

    /** A learner asks about each test many times. */
    private final Object2IntOpenHashMap<Test> classOfTest = new Object2IntOpenHashMap<>();

    private @Nullable UpdateGraph graph;
    private boolean checked;

    /** A teacher for the world, which must not have been acted on yet. */
    public SimulatedTeacher(SimulatedWorld world) {
        this.world = world;
        this.start = world.truth();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            undisturbed().save(new DataOutputStream(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        this.savedStart = new FastByteArrayInputStream(bytes.toByteArray());
        this.startReader = new DataInputStream(savedStart);
    }

    @Override
    public void reset() {
        savedStart.position(0);
        try {
            undisturbed().restore(startReader);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Optional<int[]> counterexample(Model hypothesis) {
        return Comparison.shortestDifference(hypothesis, knownStart());
    }

    @Override
    public boolean equivalent(Test first, Test second) {
        return classOf(first) == classOf(second);
    }

    /** A reset leaves noise and other disturbances to run on, or every query would meet the very same ones. */
    private SimulatedWorld undisturbed() {
        return (SimulatedWorld) DisturbedWorld.unwrap(world);
    }

    private int classOf(Test test) {
        return classOfTest.computeIfAbsent(test, (Test unknown) -> unknown.classIn(graph()));
    }

    private UpdateGraph graph() {
        if (graph == null) {
            graph = Conversions.toGraph(knownStart())
                    .model()
                    .orElseThrow(() -> new UnsuitableWorldException(
                            "This world's diversity is too large for the teacher. Use the states learner."));
        }
        return graph;
    }

    private Model knownStart() {
        if (!checked && !(world.isFinite() && !Structure.isIn(start) && start.isFullyKnown())) {
            throw new UnsuitableWorldException(
                    "A teacher can answer only for a finite world with no parts, controller or random effects. Use the auto learner.");
        }
        checked = true;
        return start;
    }
}
