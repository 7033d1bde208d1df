package org.wander.gui.draw;

/** A few words in place of a picture. */
public record Notice(String words) implements Sketch {
    /** Stands in for a picture that has failed, which is no reason to end a run. */
    public static Notice of(RuntimeException failure) {
        return new Notice("This cannot be drawn: " + failure);
    }

    @Override
    public void sketch(Pen pen) {
        pen.text(words, 16, Pen.MUTED).within(WIDTH).centred(0, 0);
    }
}
