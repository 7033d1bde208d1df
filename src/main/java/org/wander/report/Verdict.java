package org.wander.report;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.wander.learn.Findings;
import org.wander.model.ControlledGraph;
import org.wander.model.MealyMachine;
import org.wander.model.Parts;
import org.wander.sim.Expenses;
import org.wander.sim.RobotResult;
import org.wander.sim.Status;
import org.wander.sim.Trust;
import org.wander.sim.Visits;
import org.wander.store.ModelFiles;
import org.wander.text.Words;

/** A robot's result in plain words. */
public final class Verdict {
    private Verdict() {}

    public static String learner(RobotResult robot) {
        return Words.markAssisted(robot.learner(), robot.assisted());
    }

    /** The representation and its size. */
    static String model(RobotResult robot) {
        return switch (robot.modelKind()) {
            case MealyMachine.KIND -> "Mealy machine, " + Words.count(robot.modelSize(), "state");
            case Parts.KIND -> "parts, size " + Words.number(robot.modelSize());
            case ControlledGraph.KIND -> "controller and values, size " + Words.number(robot.modelSize());
            default -> "update graph, " + Words.count(robot.modelSize(), "class");
        };
    }

    /** The accuracy, with a warning where 100% might be taken for more than it is. */
    public static String accuracy(RobotResult robot) {
        String percent = Words.percent(robot.accuracy());
        if (robot.accuracy() < 1 || robot.status() == Status.EXACT) {
            return percent;
        }
        if (robot.status() == Status.TRAPPED) {
            return percent + " of a trap";
        }
        return robot.trust() != Trust.PASSED
                ? percent + " so far"
                : robot.isKnownWrong() ? percent + " but wrong" : percent;
    }

    /** Whether the robot stopped without a model that can be trusted. */
    static boolean fellShort(RobotResult robot) {
        return switch (robot.status()) {
            case RUNNING, EXACT -> false;
            case CONVERGED -> Boolean.FALSE.equals(robot.exact());
            case MAX_TICKS, INTERRUPTED -> !Boolean.TRUE.equals(robot.exact());
            case FAILED, TRAPPED -> true;
        };
    }

    /** The outcome of a whole run. */
    static String headline(List<RobotResult> robots) {
        if (robots.size() == 1) {
            return "The robot " + outcome(robots.getFirst()) + ".";
        }
        Map<String, Long> counts =
                robots.stream().collect(groupingBy(Verdict::outcome, LinkedHashMap::new, counting()));
        List<String> parts = new ArrayList<>();
        counts.forEach((outcome, count) -> parts.add(Words.number(count) + " " + outcome));
        return counts.size() == 1
                ? "All " + Words.count(robots.size(), "robot") + " " + outcome(robots.getFirst()) + "."
                : "Of " + Words.count(robots.size(), "robot") + ", " + Words.series(parts) + ".";
    }

    /** What the robot did, and how good its model is. */
    static String story(RobotResult robot) {
        String ticks = Words.count(robot.ticks(), "tick");
        String ending = switch (robot.status()) {
            case RUNNING -> "had taken " + ticks + " and was still running when this was written";
            case CONVERGED -> "judged its model complete and stopped after " + ticks;
            case EXACT -> "was stopped after " + ticks + ", as its model was exact";
            case MAX_TICKS -> "ran to the limit of " + ticks;
            case TRAPPED -> "was found to be trapped after " + ticks;
            case INTERRUPTED -> "was interrupted after " + ticks;
            case FAILED -> "failed after " + ticks;
        };
        return "In the world " + robot.world() + ", the learner " + learner(robot) + " " + ending + ". Its model ("
                + model(robot) + ") " + quality(robot) + ".";
    }

    /** What a table's row does not say, a sentence each. */
    static List<String> remarks(RobotResult robot) {
        List<String> remarks = new ArrayList<>(robot.notes());
        Findings findings = robot.findings();
        if (robot.isKnownWrong() && robot.status() != Status.RUNNING) {
            remarks.add(
                    robot.trust() == Trust.PASSED
                            ? "The learner converged, but the world shows that its model is wrong."
                            : "The model that had converged is known to be wrong, and the run ended before another had passed.");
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
        if (findings.faults().jumped() > 0) {
            remarks.add(
                    "Estimated jumps: before " + Words.percent(findings.faults().jumped())
                            + " of actions the world goes to another state, as when a connection drops.");
        }
        robot.visits().map(Verdict::visits).ifPresent(remarks::add);
        Expenses expenses = robot.expenses();
        if (expenses.rounds() < robot.ticks()) {
            remarks.add("The copies took their " + Words.count(robot.ticks(), "action") + " in "
                    + Words.count(expenses.rounds(), "round") + ".");
        }
        if (expenses.cost() > robot.ticks() || expenses.resets() > 0) {
            remarks.add("Total cost: " + Words.count(expenses.cost(), "move")
                    + (expenses.resets() > 0 ? ", with " + Words.count(expenses.resets(), "reset") + "." : "."));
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
        return remarks;
    }

    private static String visits(Visits visits) {
        if (visits.kept().isEmpty()) {
            return "It never reached its goal (" + visits.goal() + ").";
        }
        Visits.Visit last = visits.kept().getLast();
        return "It reached its goal (" + visits.goal() + ") " + Words.count(visits.count(), "time") + ". "
                + visit(visits.kept().getFirst()) + (last.number() > 1 ? " " + visit(last) : "");
    }

    private static String visit(Visits.Visit visit) {
        String walker = visit.walker() == null
                ? ""
                : ", and a random walker " + (visit.walker() == Visits.LONGEST_WALK ? "at least " : "")
                        + Words.number(visit.walker());
        return "Visit " + Words.number(visit.number()) + " took " + Words.count(visit.moves(), "move")
                + (visit.shortest() == null
                        ? ""
                        : "; the shortest way takes " + Words.number(visit.shortest()) + walker)
                + ".";
    }

    private static String outcome(RobotResult robot) {
        boolean exact = Boolean.TRUE.equals(robot.exact());
        String exactModel = "learned an exact model";
        return switch (robot.status()) {
            case FAILED -> "failed";
            case TRAPPED -> "ended in a trap";
            case EXACT -> exactModel;
            case RUNNING -> "had not finished when this was written";
            case INTERRUPTED -> exact ? exactModel : "stopped early";
            case MAX_TICKS -> exact ? exactModel : "ran to the limit of ticks";
            case CONVERGED -> exact ? exactModel : fellShort(robot) ? "converged on a wrong model" : "converged";
        };
    }

    private static String quality(RobotResult robot) {
        String accuracy = Words.percent(robot.accuracy());
        if (robot.status() == Status.TRAPPED) {
            return "is complete only for the trap";
        }
        if (robot.exactAt() != null) {
            return "has been exact since tick " + Words.number(robot.exactAt());
        }
        return robot.exact() == null
                ? (robot.trust() == Trust.PASSED ? "" : "is unfinished, and ") + "predicted " + accuracy
                        + " of the latest readings. The world cannot be inspected, so the model cannot be proved exact"
                : "is not exact, and has an accuracy of " + accuracy;
    }

    private static String surprises(List<Long> ticks) {
        return "The converged model failed at " + (ticks.size() == 1 ? "tick " : "ticks ")
                + Words.series(ticks.stream().map(Words::number).toList())
                + ". A run's folder keeps it as " + ModelFiles.KEPT + ".";
    }
}
