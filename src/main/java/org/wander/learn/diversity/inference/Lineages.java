package org.wander.learn.diversity.inference;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.BitSet;
import org.wander.learn.Work;

/**
 * What the graph says about the past: which class held which value when.
 *
 * <p>A <em>cell</em> is a class at a row. Its value was copied from a cell of the row before, and so on back to a
 * <em>root</em>, where an open edge or a break hides the value's origin. The cells under one root are a
 * <em>lineage</em>. They share a value, so one reading tells them all. This is a union-find over cells.
 */
public final class Lineages {
    private static final int UNREAD_ROOT = ~Votes.NONE;
    private static final int SPARE_CLASSES = 4;

    private final Experience experience;
    private final Work work;
    private DraftGraph graph;
    private NoiseAssumption noise;
    private int width;
    private int rows;
    private boolean isFresh;
    /** An earlier cell of the same lineage or, at a root, the complement of the lineage's vote. */
    private int[] cells = new int[0];
    /** For each row and sensor, the vote of its lineage just before the reading was added. */
    private final IntArrayList predictions = new IntArrayList();

    private final BitSet followed = new BitSet();
    private final IntArrayList undoLog = new IntArrayList();

    Lineages(Experience experience, DraftGraph graph, NoiseAssumption noise, Work work) {
        this.experience = experience;
        this.work = work;
        this.graph = graph;
        this.noise = noise;
        retrace(graph, noise);
    }

    /** Starts again, which is the only way to take an edge back. */
    void retrace(DraftGraph newGraph, NoiseAssumption newNoise) {
        graph = newGraph;
        noise = newNoise;
        width = graph.size() + graph.size() / 4 + SPARE_CLASSES;
        rows = 0;
        isFresh = true;
        predictions.clear();
        int needed = cell(experience.rows(), 0);
        if (needed > cells.length) {
            cells = new int[needed + needed / 4];
        }
        while (rows < experience.rows()) {
            addRow();
        }
    }

    /** Takes in the next row of the experience. */
    void addRow() {
        int row = rows++;
        cells = IntArrays.grow(cells, cell(rows, 0));
        int action = experience.action(row);
        int start = cell(row, 0);
        Arrays.fill(cells, start, start + width, UNREAD_ROOT);
        for (int testClass = 0; action != Experience.BREAK && testClass < graph.size(); testClass++) {
            int source = action == Experience.SLIP ? testClass : graph.source(testClass, action);
            if (source != UNKNOWN) {
                cells[start + testClass] = root(start - width + source);
            }
        }
        for (int sensor = 0; sensor < graph.sensorCount(); sensor++) {
            int root = root(start + sensor);
            predictions.add(voteAt(root));
            cells[root] = ~noise.merge(voteAt(root), Votes.of(experience.value(row, sensor)));
        }
        work.add(graph.size());
    }

    /** Whether there is a column for every class; if not, it is time to {@link #retrace}. */
    boolean hasRoom() {
        return graph.size() <= width;
    }

    /** Whether the predictions are those of the graph as it is. They lag once an edge has been linked. */
    boolean isFresh() {
        return isFresh;
    }

    /** Joins the lineages that an edge links, now that it has a source. */
    void link(int edge) {
        isFresh = false;
        join(edge, graph.source(edge), new Likelihood(experience, noise));
    }

    /** How well the readings would agree if the open edge had this source. */
    Likelihood trial(int edge, int source, Likelihood tally) {
        join(edge, source, tally);
        for (int i = undoLog.size() - 2; i >= 0; i -= 2) {
            cells[undoLog.getInt(i)] = undoLog.getInt(i + 1);
        }
        return tally;
    }

    public int cell(int row, int testClass) {
        return row * width + testClass;
    }

    public int rowOf(int cell) {
        return cell / width;
    }

    public int classOf(int cell) {
        return cell % width;
    }

    public int root(int cell) {
        int root = rootWithoutShortcuts(cell);
        for (int at = cell; at != root && cells[at] != root; ) {
            int parent = cells[at];
            cells[at] = root;
            at = parent;
        }
        return root;
    }

    public int voteAt(int root) {
        return ~cells[root];
    }

    public int vote(int row, int testClass) {
        return voteAt(root(cell(row, testClass)));
    }

    /** Whether a later reading has been followed back through this cell. */
    public boolean isFollowed(int row, int testClass) {
        return followed.get(cell(row, testClass));
    }

    void markFollowed(int row, int testClass) {
        followed.set(cell(row, testClass));
    }

    void clearFollowed() {
        followed.clear();
    }

    /** What the earlier readings said that a sensor would read, as of the last {@link #retrace} or later row. */
    public int prediction(int row, int sensor) {
        return predictions.getInt(row * graph.sensorCount() + sensor);
    }

    boolean isMispredicted(int row, int sensor) {
        return Votes.disagree(prediction(row, sensor), Votes.of(experience.value(row, sensor)));
    }

    public boolean hasMisprediction(int row) {
        for (int sensor = 0; sensor < graph.sensorCount(); sensor++) {
            if (isMispredicted(row, sensor)) {
                return true;
            }
        }
        return false;
    }

    /** The value of each class at the last row. */
    public int[] currentValues() {
        int[] values = new int[graph.size()];
        Arrays.setAll(values, testClass -> rows == 0 ? UNKNOWN : Votes.value(vote(rows - 1, testClass)));
        return values;
    }

    private void join(int edge, int source, Likelihood tally) {
        undoLog.clear();
        int testClass = graph.classOf(edge);
        IntList edgeRows = experience.rowsOf(graph.actionOf(edge));
        boolean isTrial = graph.isOpen(edge);
        int done = 0;
        for (; done < edgeRows.size() && !(isTrial && tally.isHopeless()); done++) {
            int row = edgeRows.getInt(done);
            int later = cell(row, testClass);
            int earlier = isTrial ? rootWithoutShortcuts(cell(row - 1, source)) : root(cell(row - 1, source));
            int vote = voteAt(later);
            if (vote != Votes.NONE) {
                tally.compare(vote, voteAt(earlier));
                write(earlier, ~noise.merge(voteAt(earlier), vote));
            }
            write(later, earlier);
        }
        work.add(3L * done);
    }

    private int rootWithoutShortcuts(int cell) {
        int at = cell;
        while (cells[at] >= 0) {
            at = cells[at];
        }
        return at;
    }

    private void write(int cell, int content) {
        undoLog.add(cell);
        undoLog.add(cells[cell]);
        cells[cell] = content;
    }
}
