package org.wander.learn.auto;

/**
 * Says when the machine gets the world to itself. A graph can predict well for ever without closing, as in a room with
 * walls, while a machine shows its worth only when it chooses the actions. So a leading graph that keeps growing must
 * stand aside: once if it still predicts little after a while, and again whenever its work has grown by much. That is
 * only in worlds where a {@link ShortMemory} helps, since a trial costs the graph moves.
 */
final class SoloTrial {
    private static final int TICKS_BEFORE_THIN = 800;
    private static final double THIN_BITS_PER_TICK = 0.05;
    private static final long FIRST_WORK_LIMIT = 80_000_000;
    private static final int WORK_LIMIT_FACTOR = 3;

    /** A trial goes on past the shorter length only if the machine has shown skill in it, and then for up to twice the ticks before it. */
    private static final int SHORTEST = 800;

    private final Forecasts graph;
    private final Forecasts machine;
    private final ShortMemory shortMemory;
    private long workLimit = FIRST_WORK_LIMIT;
    private boolean hadOne;
    private boolean on;
    private int start;
    private int end;

    SoloTrial(Forecasts graph, Forecasts machine, ShortMemory shortMemory) {
        this.shortMemory = shortMemory;
        this.graph = graph;
        this.machine = machine;
    }

    boolean isOn() {
        return on;
    }

    void update(int ticks, boolean graphLeads, long graphWork) {
        if (on) {
            end = machine.showSkill() ? 3 * start : end;
            on = ticks < end;
        } else if (graphLeads && shortMemory.helps()) {
            boolean thin = !hadOne && ticks > TICKS_BEFORE_THIN && graph.bits() < THIN_BITS_PER_TICK * ticks;
            boolean isOpen = (hadOne && machine.showSkill()) ? graph.modelIsIncomplete() : graph.modelKeepsGrowing();
            if ((thin || graphWork > workLimit) && isOpen) {
                on = true;
                hadOne = true;
                start = ticks;
                end = ticks + SHORTEST;
                workLimit = Math.max(workLimit, WORK_LIMIT_FACTOR * graphWork);
            }
        }
    }
}
