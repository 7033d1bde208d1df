package org.wander.gui.worlds;

import java.awt.Shape;
import java.awt.geom.CubicCurve2D;
import java.util.List;
import org.wander.gui.draw.Pen;
import org.wander.gui.draw.Sketch;
import org.wander.gui.draw.Swatch;
import org.wander.model.LabelledModel;
import org.wander.model.Model;
import org.wander.model.UpdateGraph;
import org.wander.text.Words;

/** The shuffled cells in rows. While they fit in one row, threads show where the last action takes each from. */
record PermutationSketch(LabelledModel cells, int action, List<Belief> beliefs) implements Sketch {
    private static final int MAX_COLUMNS = 24;
    private static final int MAX_CELLS = 15 * MAX_COLUMNS;
    private static final double LARGEST_CELL = 64;
    private static final double THREAD_LENGTH = 240;

    @Override
    public String caption() {
        int size = cells.model().size();
        String part = size > MAX_CELLS ? "The first " + MAX_CELLS + " of " + Words.count(size, "cell") + ". " : "";
        String threads = hasThreads()
                ? " Threads: how cells are moved by " + cells.actions().get(action) + "."
                : "";
        return part + "It sees the first cell." + Belief.KEY + threads;
    }

    @Override
    public void sketch(Pen stage) {
        UpdateGraph graph = (UpdateGraph) cells.model();
        int shown = Math.min(graph.size(), MAX_CELLS);
        int lastRow = (shown - 1) / columns();
        Pen pen = stage.at(0, lastRow == 0 ? THREAD_LENGTH / 2 : -lastRow * pitch() / 2);
        for (int cell = 0; hasThreads() && cell < shown; cell++) {
            double from = x(graph.source(cell, action));
            double middle = -THREAD_LENGTH / 2;
            Shape thread = new CubicCurve2D.Double(from, -THREAD_LENGTH, from, middle, x(cell), middle, x(cell), 0);
            pen.stroke(thread, Pen.MUTED, 5);
            pen.stroke(thread, value(cell).colour(), 3.5);
            pen.fill(Pen.disc(from, -THREAD_LENGTH, 5), Pen.MUTED);
        }
        for (int cell = 0; cell < shown; cell++) {
            pen.tile(box(cell), value(cell));
            beliefs.get(cell).draw(pen, box(cell));
        }
        pen.mark(box(0));
    }

    private boolean hasThreads() {
        return action != Model.UNKNOWN && cells.model().size() <= MAX_COLUMNS;
    }

    private Swatch value(int cell) {
        return Swatch.of(cells.values(), ((UpdateGraph) cells.model()).value(cell));
    }

    private Shape box(int cell) {
        int row = cell / columns();
        return Pen.box(x(cell), row * pitch(), pitch() - 2, pitch() - 2);
    }

    private double x(int cell) {
        return (cell % columns() - (columns() - 1) / 2.0) * pitch();
    }

    private int columns() {
        return Math.min(MAX_COLUMNS, cells.model().size());
    }

    private double pitch() {
        return Math.min(LARGEST_CELL, (WIDTH - 12) / columns());
    }
}
