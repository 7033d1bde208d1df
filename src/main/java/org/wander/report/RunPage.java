package org.wander.report;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.wander.model.ControlledGraph;
import org.wander.model.LabelledModel;
import org.wander.model.Parts;
import org.wander.model.Structure;
import org.wander.report.chart.CurveChart;
import org.wander.report.diagram.Diagram;
import org.wander.report.diagram.ModelDiagram;
import org.wander.report.diagram.Svg;
import org.wander.sim.RobotResult;
import org.wander.store.ModelFiles;
import org.wander.store.RunSummary;
import org.wander.text.HtmlPage;
import org.wander.text.Words;

/** The text and pictures of a run's {@code report.html}. */
final class RunPage {
    private static final int MAX_TITLE_LENGTH = 60;
    private static final int MAX_EXAMPLES = 8;
    private static final String TICKS = "A tick is one action. A model is exact when it predicts every reading of every"
            + " future sequence of actions; converged is the learner's own judgement.";
    private static final String NEXT_READING =
            "Next reading is the share of single sensor values that the model gets right one action ahead, and chance is that of a guess from the action alone. ";
    private static final String PROBED_ACCURACY = "Accuracy is the share of a fixed set of action sequences, short and"
            + " long, whose readings the model predicts in full. ";
    private static final String RECENT_ACCURACY =
            "For a world that cannot be inspected, accuracy is the share of recent"
                    + " readings that the model predicted before they were seen. ";
    private static final String EDGES =
            "Edges right is the share of the world's transitions or edges that the model has right. ";
    private static final String VISITS =
            "A visit counts every move since the robot set out, exploring included. The shortest way and the random walker start from the same state.";
    private static final String HORIZON = "Actions ahead is how far the model predicts before its first miss. ";
    private static final String SIZE = "Model size counts classes of tests, or states.";

    private final Path folder;
    private final RunSummary summary;
    private final List<RobotResult> robots;
    private final HtmlPage page;

    /** Starts the page with the results. */
    RunPage(Path folder, RunSummary summary) {
        this.folder = folder;
        this.summary = summary;
        this.robots = summary.robots();
        String subject = robots.size() == 1 ? robots.getFirst().name() : Words.count(robots.size(), "robot");
        page = new HtmlPage("Wander run: " + Words.shorten(subject, MAX_TITLE_LENGTH));
        page.paragraph(Verdict.headline(robots)).table(ResultTable.table(robots));
        page.note(ResultTable.isSummarised(robots) ? TICKS + " " + ResultTable.caption(robots) : TICKS);
        page.heading("Learning curves");
    }

    void addCurves(byte[] png, CurveChart chart) {
        boolean probed = robots.stream().anyMatch(robot -> robot.exact() != null);
        boolean watched = robots.stream().anyMatch(robot -> robot.exact() == null);
        String caption = NEXT_READING
                + (chart.showsEdges() ? EDGES : "")
                + (probed ? PROBED_ACCURACY : "")
                + (watched ? RECENT_ACCURACY : "")
                + (chart.showsHorizon() ? HORIZON : "")
                + SIZE;
        page.image(png, "Accuracy and model size against ticks", caption);
    }

    void addVisits(byte[] png) {
        page.heading("Visits to the goal").image(png, "Moves against visits", VISITS);
    }

    void explainNoChart(String reason) {
        page.paragraph(reason);
    }

    String finish() {
        if (ResultTable.isSummarised(robots)) {
            addSome("Robots that had trouble", ResultTable.singledOut(robots));
            addSome(
                    "An example of each world and learner",
                    Cohort.of(robots).stream()
                            .map(Cohort::first)
                            .limit(MAX_EXAMPLES)
                            .toList());
        } else {
            addSome(robots.size() == 1 ? "What the robot learned" : "What each robot learned", robots);
        }
        page.heading("Repeating this run").code(summary.command());
        page.paragraph("The seed was " + summary.seed() + ", and these were the settings:")
                .code(summary.scenario());
        return page.html();
    }

    private void addSome(String heading, List<RobotResult> chosen) {
        if (!chosen.isEmpty()) {
            page.heading(heading);
        }
        for (RobotResult robot : chosen) {
            page.subheading(robot.name()).paragraph(Verdict.story(robot)).bullets(Verdict.remarks(robot));
            if (ModelFiles.exists(folder, robot.name())) {
                addModel(robot);
            }
        }
    }

    private void addModel(RobotResult robot) {
        String tooLarge = "The model is too large to draw. It is in " + robot.name() + "/" + ModelFiles.JSON + " and "
                + ModelFiles.DOT + ".";
        boolean isInPieces =
                robot.modelKind().equals(Parts.KIND) || robot.modelKind().equals(ControlledGraph.KIND);
        if (!isInPieces && robot.modelSize() > ModelDiagram.MAX_NODES) {
            page.note(tooLarge);
            return;
        }
        Structure.pieces(ModelFiles.read(folder, robot.name())).stream()
                .limit(MAX_EXAMPLES)
                .forEach(piece -> addPicture(piece, robot.wrongEdges(), tooLarge));
    }

    private void addPicture(LabelledModel model, List<Integer> wrongEdges, String tooLarge) {
        Optional<Diagram> diagram =
                ModelDiagram.of(model).map(drawn -> drawn.withWrongEdges(wrongEdges, model.actions()));
        diagram.ifPresentOrElse(drawn -> page.figure(Svg.of(drawn), drawn.caption()), () -> page.note(tooLarge));
        ModelDiagram.transitions(model, wrongEdges)
                .ifPresent(table -> page.foldedTable("Every transition: next state / reading", table));
    }
}
