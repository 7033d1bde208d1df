package org.wander.gui;

import org.wander.gui.draw.Drawing;

/** Where pictures go. Any thread may use it, and it never makes that thread wait. */
interface Screen {
    void show(Panel panel, Drawing drawing);

    /** The number of the robot that the user wants to see. */
    int chosenRobot();
}
