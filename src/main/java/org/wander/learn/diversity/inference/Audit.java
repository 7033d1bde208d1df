package org.wander.learn.diversity.inference;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;

/**
 * Keeps the odds on the settled edges. Each reading is followed back until it meets the path of an earlier one, and is
 * a witness for every edge on the way.
 */
final class Audit {
    /** A source this much lighter than its best rival, or than a new class, is taken back. */
    private static final double OUTWEIGHED = 20;

    private final Theory theory;
    /** For each edge, the last reading that crossed it. A reading that crosses twice is still one witness. */
    private int[] lastReadings = new int[0];

    private int readings;
    private int retraces = -1;
    private int revision = -1;

    Audit(Theory theory) {
        this.theory = theory;
    }

    /** Whether new rows can be heard without hearing the old ones again. */
    boolean isInStep() {
        return retraces == theory.retraces();
    }

    boolean hasBegun() {
        return retraces >= 0;
    }

    /** Whether the odds were all worked out for the graph as it is now. */
    boolean isCurrent() {
        return isInStep() && revision == theory.revision();
    }

    /** Works out all the odds anew, which the theory must have just retraced for. */
    void hearAll() {
        retraces = theory.retraces();
        revision = theory.revision();
        theory.lineages().clearFollowed();
        theory.forgetSettledOdds();
        for (int row = 0; row < theory.experience().rows(); row++) {
            hear(row);
        }
        dropEquivalentRivals();
    }

    void hear(int row) {
        lastReadings = IntArrays.grow(lastReadings, theory.graph().edgeCount());
        for (int sensor = 0; sensor < theory.graph().sensorCount(); sensor++) {
            if (!theory.noise().isNone() || !theory.lineages().isMispredicted(row, sensor)) {
                follow(row, sensor);
            }
        }
    }

    /** The edges whose sources the evidence has turned against. */
    IntList discredited() {
        IntList edges = new IntArrayList();
        for (int edge = 0; edge < theory.graph().edgeCount(); edge++) {
            EdgePosterior odds = theory.odds(edge);
            if (!theory.graph().isOpen(edge)
                    && !theory.graph().defines(edge)
                    && odds.tally().witnesses() > 0) {
                double best = Math.max(odds.novelty(), odds.weightOf(odds.favourite()));
                if (best > OUTWEIGHED * odds.sourceWeight() || odds.tally().isBeyondNoise()) {
                    edges.add(edge);
                }
            }
        }
        return edges;
    }

    private void follow(int readingRow, int sensor) {
        DraftGraph graph = theory.graph();
        Lineages lineages = theory.lineages();
        Experience experience = theory.experience();
        int witness = Votes.of(experience.value(readingRow, sensor));
        int prediction = lineages.prediction(readingRow, sensor);
        int lineage = lineages.root(lineages.cell(readingRow, sensor));
        int reading = ++readings;
        int testClass = sensor;
        long effort = 0;
        for (int row = readingRow; !lineages.isFollowed(row, testClass); row--) {
            lineages.markFollowed(row, testClass);
            effort += 2;
            if (lineages.cell(row, testClass) == lineage) {
                break;
            }
            if (experience.action(row) != Experience.SLIP) {
                int edge = graph.edge(testClass, experience.action(row));
                if (lastReadings[edge] != reading) {
                    lastReadings[edge] = reading;
                    effort += theory.odds(edge).count() + 4;
                    theory.odds(edge).hear(witness, row, lineage, prediction, lineages);
                    if (theory.odds(edge).isTested()) {
                        graph.marks().markTested(edge);
                    }
                }
                testClass = graph.source(edge);
            }
        }
        theory.work().add(effort);
    }

    /** A class that can never differ from the source is no rival to it. */
    private void dropEquivalentRivals() {
        DraftGraph graph = theory.graph();
        int[] equivalents = graph.equivalents(theory.lineages().currentValues());
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            if (!graph.isOpen(edge)) {
                int source = equivalents[graph.source(edge)];
                theory.odds(edge).dropIf(rival -> equivalents[rival] == source);
            }
        }
        theory.work().add(30L * graph.edgeCount());
    }
}
