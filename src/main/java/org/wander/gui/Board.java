package org.wander.gui;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.GridBagLayout;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Rectangle2D;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import javax.swing.BorderFactory;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import org.wander.gui.draw.Drawing;
import org.wander.gui.draw.Headline;

/** The window's content: a headline with the choice of robot, over pictures that a double click enlarges. */
final class Board implements Screen {
    /** Each picture's share of the window while a run is driven from it. */
    static final Map<Panel, Rectangle2D> LIVE = Map.of(
            Panel.WORLD, new Rectangle2D.Double(0, 0, 0.44, 0.6),
            Panel.TICKS, new Rectangle2D.Double(0, 0.6, 0.44, 0.4),
            Panel.MODEL, new Rectangle2D.Double(0.44, 0, 0.56, 0.5),
            Panel.CURVES, new Rectangle2D.Double(0.44, 0.5, 0.56, 0.5));

    /** A run's folder does not show its worlds or its ticks. */
    static final Map<Panel, Rectangle2D> FOLLOWING = Map.of(
            Panel.CURVES, new Rectangle2D.Double(0, 0, 0.55, 1),
            Panel.MODEL, new Rectangle2D.Double(0.55, 0, 0.45, 1));

    private static final Color BACKGROUND = new Color(0xE4E7EC);
    private static final int GAP = 6;
    private static final int MENU_ROWS = 20;

    private final Map<Panel, Rectangle2D> shares;
    private final Map<Panel, Easel> easels = new EnumMap<>(Panel.class);
    private final JPanel content = new JPanel(new BorderLayout());
    private final JPanel pictures = new Pictures();
    private final JPanel choice = new JPanel(new GridBagLayout());
    private final JComboBox<String> robots = new JComboBox<>();

    private final Painter painter = new Painter();
    private Optional<MoveButtons> controls = Optional.empty();
    private @Nullable Panel enlarged;
    private volatile int chosenRobot;

    Board(Map<Panel, Rectangle2D> shares) {
        this.shares = shares;
        for (Panel panel : Panel.values()) {
            easels.put(panel, new Easel(panel.title(), painter));
        }
        shares.keySet().forEach(this::hang);
        pictures.setBackground(BACKGROUND);
        content.add(header(), BorderLayout.NORTH);
        content.add(pictures, BorderLayout.CENTER);
    }

    JComponent content() {
        return content;
    }

    /** Offers the choice if there is one. Call it on Swing's thread. */
    void offerRobots(List<String> names) {
        robots.setModel(new DefaultComboBoxModel<>(names.toArray(String[]::new)));
        chosenRobot = 0;
        choice.setVisible(names.size() > 1);
    }

    @Override
    public void show(Map<Panel, Drawing> drawings) {
        painter.display(drawings.entrySet().stream()
                .collect(Collectors.toMap(entry -> easel(entry.getKey()), Map.Entry::getValue)));
    }

    /** Adds the buttons that steer a robot. Call it on Swing's thread, before the run starts. */
    void addControls(Runnable step) {
        MoveButtons buttons = new MoveButtons(step);
        content.add(buttons.content(), BorderLayout.SOUTH);
        controls = Optional.of(buttons);
    }

    @Override
    public void offerMoves(List<String> moves) {
        controls.ifPresent(buttons -> buttons.offer(moves));
    }

    @Override
    public OptionalInt takeMove() {
        return controls.map(MoveButtons::take).orElse(OptionalInt.empty());
    }

    @Override
    public int chosenRobot() {
        return chosenRobot;
    }

    private Easel easel(Panel panel) {
        return Objects.requireNonNull(easels.get(panel));
    }

    private JComponent header() {
        ((JComponent) robots.getRenderer()).putClientProperty("html.disable", true);
        robots.setMaximumRowCount(MENU_ROWS);
        robots.setToolTipText("The robot to show");
        robots.addActionListener(event -> chosenRobot = robots.getSelectedIndex());
        choice.add(robots);
        choice.setBackground(Color.WHITE);
        choice.setBorder(BorderFactory.createEmptyBorder(0, 2 * GAP, 0, 0));
        choice.setVisible(false);
        JPanel header = new JPanel(new BorderLayout());
        header.setPreferredSize(new Dimension(0, Headline.HEIGHT));
        header.add(choice, BorderLayout.WEST);
        header.add(easel(Panel.HEADLINE), BorderLayout.CENTER);
        return header;
    }

    private void hang(Panel panel) {
        pictures.add(easel(panel));
        easel(panel).addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    enlarged = enlarged == null ? panel : null;
                    pictures.doLayout();
                }
            }
        });
    }

    private final class Pictures extends JPanel {
        private static final long serialVersionUID = 1L;

        @Override
        public void doLayout() {
            shares.forEach((panel, share) -> {
                int size = panel == enlarged ? 1 : 0;
                easel(panel).setBounds(bounds(enlarged == null ? share : new Rectangle(size, size)));
            });
        }

        private Rectangle bounds(Rectangle2D share) {
            int width = getWidth() - GAP;
            int height = getHeight() - GAP;
            int left = (int) (share.getMinX() * width) + GAP;
            int top = (int) (share.getMinY() * height) + GAP;
            return new Rectangle(
                    left, top, (int) (share.getMaxX() * width) - left, (int) (share.getMaxY() * height) - top);
        }
    }
}
