package org.wander.gui;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.image.BufferedImage;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import org.wander.gui.draw.Drawing;
import org.wander.gui.draw.Notice;
import org.wander.gui.draw.Pen;

/** Shows a drawing under a title. A {@link Painter} renders it. */
final class Easel extends JComponent {
    private static final long serialVersionUID = 1L;

    private static final int MARGIN = 12;
    private static final int GAP = 6;
    private static final int LINE = 19;

    private final String title;
    private transient volatile @Nullable Room room;
    private transient volatile @Nullable Picture picture;

    /** A size in Swing's units, and the screen's pixels per unit. */
    record Room(int width, int height, double density) {}

    private record Picture(Room room, BufferedImage image) {}

    Easel(String title, Painter painter) {
        this.title = title;
        setOpaque(true);
        setPreferredSize(new Dimension());
        addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                GraphicsConfiguration screen = getGraphicsConfiguration();
                double density =
                        screen == null ? 1 : screen.getDefaultTransform().getScaleX();
                room = getWidth() > 0 && getHeight() > 0 ? new Room(getWidth(), getHeight(), density) : null;
                painter.redraw(Easel.this);
            }
        });
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        graphics.setColor(Color.WHITE);
        graphics.fillRect(0, 0, getWidth(), getHeight());
        Picture shown = picture;
        if (shown != null) {
            graphics.drawImage(
                    shown.image(), 0, 0, shown.room().width(), shown.room().height(), null);
        }
    }

    /** Renders the drawing, and gives what puts it up. */
    Runnable prepare(Drawing drawing) {
        Room size = room;
        if (size == null) {
            return () -> {};
        }
        Picture ready = new Picture(size, renderOrExplain(drawing, size));
        return () -> {
            picture = ready;
            repaint();
        };
    }

    private BufferedImage renderOrExplain(Drawing drawing, Room size) {
        try {
            return render(title, drawing, size);
        } catch (RuntimeException e) {
            return render(title, Notice.of(e), size);
        }
    }

    static BufferedImage render(String title, Drawing subject, Room size) {
        BufferedImage image = new BufferedImage(
                (int) Math.ceil(size.width() * size.density()),
                (int) Math.ceil(size.height() * size.density()),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
        graphics.scale(size.density(), size.density());
        int width = size.width() - 2 * MARGIN;
        int top = title.isEmpty() ? 0 : drawHeading(new Pen(graphics), title, subject.caption(), width);
        int height = size.height() - top - GAP;
        if (width > 0 && height > 0) {
            graphics.setColor(Pen.INK);
            subject.draw((Graphics2D) graphics.create(MARGIN, top, width, height), width, height);
        }
        graphics.dispose();
        return image;
    }

    /** Gives the height that it has used. */
    private static int drawHeading(Pen pen, String title, String caption, int width) {
        pen.text(title, 15, Pen.INK).bold().from(MARGIN, LINE);
        pen.text(caption, 12.5, Pen.MUTED).within(width).from(MARGIN, 2 * LINE);
        return (caption.isEmpty() ? LINE : 2 * LINE) + MARGIN;
    }
}
