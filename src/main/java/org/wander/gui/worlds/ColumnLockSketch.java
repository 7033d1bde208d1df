package org.wander.gui.worlds;

import java.awt.Color;
import org.wander.gui.draw.Pen;
import org.wander.gui.draw.Sketch;
import org.wander.gui.draw.Swatch;
import org.wander.model.LabelledModel;
import org.wander.model.Model;
import org.wander.model.UpdateGraph;
import org.wander.report.chart.Palette;
import org.wander.text.Words;

/** The column lock's variables, with the wires along which the last action copies them. */
record ColumnLockSketch(LabelledModel lock, int action) implements Sketch {
    private static final int MAX_COLUMNS = 16;
    private static final double ROW_GAP = 130;

    @Override
    public String caption() {
        int size = lock.model().size();
        String part = size > 2 * MAX_COLUMNS ? "The first " + 2 * MAX_COLUMNS + " of " + Words.number(size) + ". " : "";
        String wires = action == Model.UNKNOWN
                ? ""
                : " Wires: what is copied by action " + lock.actions().get(action) + ".";
        return part + "The robot sees every variable." + wires;
    }

    @Override
    public void sketch(Pen pen) {
        UpdateGraph graph = (UpdateGraph) lock.model();
        for (int variable = 2; action != Model.UNKNOWN && variable < 2 * columns(); variable++) {
            int source = graph.source(variable, action);
            pen.line(x(source), y(source), x(variable), y(variable), Palette.faded(colour(variable), 0.6), 4);
        }
        double radius = Math.min(26, 0.33 * pitch());
        for (int variable = 0; variable < 2 * columns(); variable++) {
            pen.fill(Pen.disc(x(variable), y(variable), radius), colour(variable));
            pen.text(lock.sensors().get(variable), 14, Pen.MUTED)
                    .centred(x(variable), y(variable) + Math.copySign(radius + 16, y(variable)));
        }
        pen.mark(Pen.box(0, 0, WIDTH - 8, 2 * ROW_GAP));
    }

    private Color colour(int variable) {
        return Swatch.of(lock.values(), ((UpdateGraph) lock.model()).value(variable))
                .colour();
    }

    private int columns() {
        return Math.min(MAX_COLUMNS, lock.model().size() / 2);
    }

    private double pitch() {
        return (WIDTH - 30) / columns();
    }

    private double x(int variable) {
        int column = variable / 2;
        return (column - (columns() - 1) / 2.0) * pitch();
    }

    private static double y(int variable) {
        return (variable % 2 - 0.5) * ROW_GAP;
    }
}
