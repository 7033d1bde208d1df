package org.wander.gui.draw;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import org.wander.report.chart.ChartTheme;
import org.wander.report.chart.Palette;
import org.wander.text.Words;

/** Draws shapes and text in the window's style. Methods that return a pen leave this one as it was. */
public final class Pen {
    public static final Color INK = ChartTheme.INK;
    public static final Color MUTED = ChartTheme.MUTED;
    public static final Color FAINT = new Color(0xC9CED6);

    /** Marks what is sensed, and the current state. No value has this colour. */
    public static final Color VIOLET = new Color(0x9B1FE8);

    public static final Color RED = new Color(0xD02F2F);

    private static final double CORNER = 0.25;
    private static final double SMALLEST_TEXT = 7;
    private static final int LONGEST_TEXT = 300;

    private final Graphics2D graphics;

    public Pen(Graphics2D original) {
        graphics = (Graphics2D) original.create();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    /** A box with round corners, given by its centre. */
    public static RoundRectangle2D box(double x, double y, double width, double height) {
        double corner = Math.min(24, CORNER * Math.min(width, height));
        return new RoundRectangle2D.Double(x - width / 2, y - height / 2, width, height, corner, corner);
    }

    public static Ellipse2D disc(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    /** A closed shape through the corners x, y, x, y and so on. */
    public static Shape polygon(double... corners) {
        Path2D path = new Path2D.Double();
        path.moveTo(corners[0], corners[1]);
        for (int i = 2; i < corners.length; i += 2) {
            path.lineTo(corners[i], corners[i + 1]);
        }
        path.closePath();
        return path;
    }

    /** A pen whose stage is centred in the given room, and as large as fits. */
    public Pen fitted(Rectangle2D stage, double width, double height) {
        return at(width / 2, height / 2)
                .scaled(Math.min(width / stage.getWidth(), height / stage.getHeight()))
                .at(-stage.getCenterX(), -stage.getCenterY());
    }

    public Pen at(double x, double y) {
        return transformed(AffineTransform.getTranslateInstance(x, y));
    }

    public Pen scaled(double factor) {
        return transformed(AffineTransform.getScaleInstance(factor, factor));
    }

    /** Turned clockwise by a share of a whole turn. */
    public Pen turned(double turns) {
        return transformed(AffineTransform.getRotateInstance(2 * Math.PI * turns));
    }

    public Pen transformed(AffineTransform transform) {
        Pen pen = new Pen(graphics);
        pen.graphics.transform(transform);
        return pen;
    }

    public void fill(Shape shape, Paint paint) {
        graphics.setPaint(paint);
        graphics.fill(shape);
    }

    /** However far the stage is scaled down, a line stays about a pixel wide. */
    public void stroke(Shape shape, Color colour, double width) {
        double pixel = 1 / Math.sqrt(Math.abs(graphics.getTransform().getDeterminant()));
        graphics.setStroke(
                new BasicStroke((float) Math.max(width, pixel), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.setColor(colour);
        graphics.draw(shape);
    }

    public void dash(Shape shape, Color colour, double width) {
        float[] dashes = {3 * (float) width, 2 * (float) width};
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
        graphics.setColor(colour);
        graphics.draw(shape);
    }

    public void line(double x1, double y1, double x2, double y2, Color colour, double width) {
        stroke(new Line2D.Double(x1, y1, x2, y2), colour, width);
    }

    /** Outlines what the robot senses, so that it shows on any colour. */
    public void mark(Shape shape) {
        stroke(shape, Color.WHITE, 7);
        stroke(shape, VIOLET, 4);
    }

    /** Crosses out a square of that half side, so that it shows on any colour. */
    public void cross(double x, double y, double reach) {
        Path2D cross = new Path2D.Double(new Line2D.Double(x - reach, y - reach, x + reach, y + reach));
        cross.append(new Line2D.Double(x - reach, y + reach, x + reach, y - reach), false);
        stroke(cross, Color.WHITE, reach);
        stroke(cross, RED, reach / 2);
    }

    /** A shape in a value's colour, with its name if there is room. */
    public void tile(Shape shape, Swatch value) {
        fill(shape, value.colour());
        stroke(shape, Palette.faded(INK, 0.25), 1);
        Rectangle2D room = shape.getBounds2D();
        double size = 0.55 * Math.min(room.getHeight(), room.getWidth());
        if (size >= SMALLEST_TEXT) {
            text(value.name(), size, value.ink())
                    .within(0.9 * room.getWidth())
                    .centred(room.getCenterX(), room.getCenterY());
        }
    }

    /** One line of text, yet to be placed. */
    public Text text(String words, double size, Color colour) {
        return new Text(Words.shorten(words, LONGEST_TEXT), ChartTheme.FONT.deriveFont((float) size), colour);
    }

    /** Text that is placed by the height of its middle. */
    public final class Text {
        private final String words;
        private final Font font;
        private final Color colour;

        private Text(String words, Font font, Color colour) {
            this.words = words;
            this.font = font;
            this.colour = colour;
        }

        public Text bold() {
            return new Text(words, font.deriveFont(Font.BOLD), colour);
        }

        /** Made a little smaller and then shortened, as far as it takes to fit. */
        public Text within(double room) {
            if (width() <= room) {
                return this;
            }
            Font smaller = font.deriveFont(font.getSize2D() * (float) Math.max(0.8, 0.99 * room / width()));
            Text fitted = new Text(words, smaller, colour);
            for (int letters = words.length(); letters > 0 && fitted.width() > room; letters -= 1 + letters / 20) {
                fitted = new Text(Words.shorten(words, letters), smaller, colour);
            }
            return fitted;
        }

        public double width() {
            return font.getStringBounds(words, graphics.getFontRenderContext()).getWidth();
        }

        public void centred(double x, double y) {
            from(x - width() / 2, y);
        }

        public void upTo(double right, double y) {
            from(right - width(), y);
        }

        public void from(double left, double y) {
            graphics.setFont(font);
            graphics.setColor(colour);
            graphics.drawString(words, (float) left, (float) (y + 0.36 * font.getSize2D()));
        }
    }
}
