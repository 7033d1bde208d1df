package org.wander.gui;

/** The parts of the window that hold a picture. */
enum Panel {
    HEADLINE(""),
    WORLD("The world"),
    TICKS("Action and prediction"),
    MODEL("The robot's model"),
    CURVES("Learning curve");

    private final String title;

    Panel(String title) {
        this.title = title;
    }

    String title() {
        return title;
    }
}
