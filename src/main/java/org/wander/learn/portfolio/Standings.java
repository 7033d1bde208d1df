package org.wander.learn.portfolio;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Trace;

/**
 * What the members' forecasts say about which of them suits the world. The first member leads unless another is ahead by
 * more than luck, so it should be the one that most needs to choose its own moves.
 */
final class Standings {
    /** A lead of fewer bits than this, plus so many a tick, may be luck. */
    private static final double LUCKY_BITS = 4;

    private static final double LUCKY_BITS_PER_TICK = 0.01;

    /** Against a member that has shown no skill, this many bits are enough however long the trace. */
    private static final double LEAD_OVER_NO_SKILL = 9;

    private static final double LEAST_SHARE = 0.01;
    private static final double MOST_SHARE = 0.2;

    /** A later member's share of the moves while none predicts much. */
    private static final double OPEN_SHARE = 0.15;

    private static final int TICKS_OF_GRACE = 1000;
    private static final int PROBATION_GROWTH = 4;

    private final Trace trace;
    private final List<Member> members;
    private final SoloTrial trial;
    private Member leader;
    private boolean isOnTrial;

    /** The member that leads for as long as no other shows skill. */
    private Member favourite;

    /** Repeating itself gives a graph some skill in any world. So this member must be convincing to count. */
    private @Nullable Member distrusted;

    /** Until this tick, the leader stays whatever the scores. */
    private int graceEnd;

    private int probationEnd = Integer.MAX_VALUE;

    Standings(Trace trace, List<Member> members) {
        this.trace = trace;
        this.members = members;
        leader = members.getFirst();
        favourite = members.getFirst();
        trial = new SoloTrial(favourite);
    }

    /** Gives the lead to a member that has an earlier model or a log to build on, and time to do so. */
    void appoint(Member member) {
        leader = member;
        graceEnd = trace.length() + TICKS_OF_GRACE;
    }

    Member leader() {
        return leader;
    }

    /** The best of the others that has not given up. */
    Optional<Member> rival() {
        Member best = null;
        for (Member member : members) {
            best = member != leader && !member.isStuck() && (best == null || member.bits() > best.bits())
                    ? member
                    : best;
        }
        return Optional.ofNullable(best);
    }

    /** Whether the leader has the world to itself. */
    boolean isLeftAlone() {
        return isOnTrial || isInGrace();
    }

    /** Whether the leader is on trial, and has yet to have the moves that it needs to show its worth. */
    boolean hasTrialJustBegun() {
        return isOnTrial && trial.hasJustBegun(trace.length());
    }

    void favour(Member member) {
        favourite = member;
    }

    /** The favour turns to distrust if the member still predicts little when its probation ends. */
    void favourOnProbation(Member member) {
        favourite = member;
        probationEnd = PROBATION_GROWTH * trace.length();
    }

    private void endProbationIfDue() {
        if (trace.length() >= probationEnd) {
            probationEnd = Integer.MAX_VALUE;
            if (favourite.predictsLittle()) {
                distrust(favourite);
                favourite = members.getFirst();
            }
        }
    }

    void distrust(Member member) {
        distrusted = member;
    }

    private boolean isDiscounted(Member member) {
        return member == distrusted && !member.isConvincing();
    }

    /** Says whether the lead has changed. */
    boolean update() {
        endProbationIfDue();
        isOnTrial = !isInGrace() && !isPresumed(leader, members.getFirst()) && trial.isOn(trace.length(), leader);
        Optional<Member> winner = isOnTrial
                ? Optional.of(members.getFirst()).filter(first -> first != leader)
                : rival().filter(rival -> leader.isStuck() || shouldLead(rival));

        leader = winner.orElse(leader);
        return winner.isPresent();
    }

    private boolean shouldLead(Member rival) {
        if ((leader.seemsFinished() || rival.seemsFinished())) {
            return rival.streak() > leader.streak() + Member.LONG_STREAK;
        }
        if (isDiscounted(leader) || isDiscounted(rival)) {
            return isDiscounted(leader);
        }
        if (isInGrace() || isOnlyInALull(rival)) {
            return false;
        }
        if (isPresumed(leader, rival) || isPresumed(rival, leader)) {
            return rival == favourite;
        }
        return members.indexOf(rival) < members.indexOf(leader)
                ? leader.bits() <= rival.bits() + marginOver(rival) / 2
                : rival.bits() > leader.bits() + marginOver(leader);
    }

    private double marginOver(Member earlier) {
        return earlier.showsSkill() ? luck() : Math.min(luck(), LEAD_OVER_NO_SKILL);
    }

    /** The share of the moves that the rival should choose. */
    double shareOf(Member rival) {
        if (leader.seemsFinished()
                || isPresumed(leader, rival)
                || (leader != members.getFirst() && isFarBehind(rival))) {
            return LEAST_SHARE;
        }
        double bits = rival.bits() + LUCKY_BITS / 2;
        return members.indexOf(rival) > members.indexOf(leader)
                ? (isOpenTo(rival) ? OPEN_SHARE : LEAST_SHARE)
                : Math.min(MOST_SHARE, bits / (leader.bits() + bits));
    }

    /** Whether the member predicts better, though not yet by enough to lead. */
    boolean isAhead(Member member) {
        return !leader.seemsFinished() && !isDiscounted(member) && member.showsSkill() && member.bits() > leader.bits();
    }

    private boolean isFarBehind(Member member) {
        return leader.bits() > 2 * member.bits() + luck();
    }

    /** A model that predicts only some readings may be of the wrong kind, however far ahead it is. */
    boolean isOpenTo(Member member) {
        return !leader.isConvincing()
                && !isDiscounted(member)
                && !(leader.showsOwnSkill() && !leader.learner.expectsFaults() && isFarBehind(member));
    }

    boolean noneShowsSkill() {
        return !isInGrace() && members.stream().noneMatch(Member::showsSkill);
    }

    private boolean isInGrace() {
        return trace.length() < graceEnd;
    }

    /** A learner predicts little while it maps new ground. If it lost the lead to luck then, it might never wake again. */
    private boolean isOnlyInALull(Member rival) {
        return leader != members.getFirst() && leader.peakBits() > LEAD_OVER_NO_SKILL && rival.bits() < luck();
    }

    private boolean isPresumed(Member member, Member other) {
        return member == favourite && member != members.getFirst() && !other.showsSkill();
    }

    private double luck() {
        return LUCKY_BITS + LUCKY_BITS_PER_TICK * trace.length();
    }
}
