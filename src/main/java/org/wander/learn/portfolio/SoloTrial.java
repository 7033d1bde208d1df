package org.wander.learn.portfolio;

/**
 * Says when the first member gets the world to itself. A graph can predict well for ever without closing, as in a room
 * with walls, while a machine shows its worth only when it chooses the actions. So a leader whose model is still
 * incomplete stands aside once if it still predicts little after a while, and each time that its work has grown by much.
 * A trial costs the leader moves, so there is none while no machine has shown skill.
 */
final class SoloTrial {
    private static final long FIRST_WORK_LIMIT = 80_000_000;
    private static final int GROWTH = 3;

    /** A trial goes on past this length only while the member's own model shows skill. */
    private static final int SHORTEST = 800;

    private final Member first;
    private long workLimit = FIRST_WORK_LIMIT;
    private int start;
    private int end;

    SoloTrial(Member first) {
        this.first = first;
    }

    boolean isOn(int ticks, Member leader) {
        if (ticks < end) {
            end = first.showsOwnSkill() ? Math.max(end, GROWTH * start) : end;
        } else if (leader != first
                && first.showsSkill()
                && (leader.keepsGrowing() || (start > 0 && !leader.isConvincing()))
                && isDue(ticks, leader)
                && !leader.learner.needsNextMove()) {
            workLimit = Math.max(workLimit, GROWTH * leader.learner.work());
            start = ticks;
            end = !leader.learner.model().isFullyKnown() ? ticks + SHORTEST : end;
        }
        return ticks < end && !first.isStuck();
    }

    private boolean isDue(int ticks, Member leader) {
        return leader.learner.work() > workLimit || (start == 0 && ticks > SHORTEST && leader.predictsLittle());
    }

    boolean hasJustBegun(int ticks) {
        return ticks < start + SHORTEST;
    }
}
