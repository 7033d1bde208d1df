package org.wander.gui;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.wander.gui.draw.Drawing;

/** Where pictures go. Any thread may use it, and it never makes that thread wait. */
interface Screen {
    /** These appear together, so that they show one tick. */
    void show(Map<Panel, Drawing> drawings);

    default void show(Panel panel, Drawing drawing) {
        show(Map.of(panel, drawing));
    }

    /** The number of the robot that the user wants to see. */
    int chosenRobot();

    /** Offers the user the robot's next move: a text for each action, or none while it cannot be steered. */
    default void offerMoves(List<String> moves) {}

    /** The action that the user has chosen since this was last asked. */
    default OptionalInt takeMove() {
        return OptionalInt.empty();
    }
}
