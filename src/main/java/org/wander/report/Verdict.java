package org.wander.report;

import java.util.ArrayList;
import java.util.List;
import org.wander.learn.Findings;
import org.wander.report.text.Words;
import org.wander.sim.RobotResult;
import org.wander.sim.Status;

/** A robot's result in plain words. */
final class Verdict {
    private Verdict() {}

    static String learner(RobotResult robot) {
        return robot.learner() + (robot.assisted() ? " (assisted)" : "");
    }

    /** The representation and its size. */
    static String model(RobotResult robot) {
        return robot.modelKind().equals("mealy")
                ? "Mealy machine, " + Words.count(robot.modelSize(), "state")
                : "update graph, " + Words.count(robot.modelSize(), "class");
    }

    /** Whether the robot stopped without a model that can be trusted. */
    static boolean fellShort(RobotResult robot) {
        return switch (robot.status()) {
            case RUNNING, EXACT -> false;
            case CONVERGED -> Boolean.FALSE.equals(robot.exact());
            case MAX_TICKS, INTERRUPTED -> !Boolean.TRUE.equals(robot.exact());
            case FAILED -> true;
        };
    }

    /** What a table's row does not say, a sentence each. */
    static List<String> remarks(RobotResult robot) {
        List<String> remarks = new ArrayList<>();
        Findings findings = robot.findings();
        if (robot.status() == Status.CONVERGED && fellShort(robot)) {
            remarks.add("The learner converged, but the world shows that its model is wrong.");
        }
        if (!findings.evidence().isBlank()) {
            remarks.add(findings.evidence());
        }
        if (findings.noise() > 0) {
            remarks.add("Estimated noise: " + Words.percent(findings.noise()) + " of sensor values are wrong.");
        }
        if (findings.slips() > 0) {
            remarks.add("Estimated slips: " + Words.percent(findings.slips()) + " of actions are skipped.");
        }
        if (!robot.surprises().isEmpty()) {
            remarks.add(surprises(robot.surprises()));
        }
        if (robot.assisted()) {
            remarks.add("Assisted by a teacher or a reset, so its ticks do not compare with an unaided robot's.");
        }
        if (!findings.counts().isEmpty()) {
            List<String> counts = new ArrayList<>();
            findings.counts().forEach((name, count) -> counts.add(name + " " + Words.number(count)));
            remarks.add("Besides moves: " + String.join(", ", counts) + ".");
        }
        remarks.addAll(robot.notes());
        return remarks;
    }

    private static String surprises(List<Long> ticks) {
        return "The converged model failed at " + (ticks.size() == 1 ? "tick " : "ticks ")
                + Words.series(ticks.stream().map(Words::number).toList())
                + ": the world had changed, or showed something new.";
    }
}
