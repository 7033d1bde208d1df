package org.wander.bench;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Draws the charts in {@code charts/} from the shipped scenarios. */
final class Gallery {
    private record Picture(String scenario, String command, String chart, String caption) {}

    private static final List<Picture> PICTURES = List.of(
            run("thesis", "The five worlds of the thesis"),
            run("rubiks-cube", "Rubik's Cube"),
            run("protocol", "A mail server, from a machine file"),
            run("all-learners", "Every learner in one world"),
            run("locks", "Planning opens a lock that a random walk cannot"),
            run("noisy-sensors", "Noisy sensors"),
            run("changing-world", "A world that changes"),
            new Picture("door-and-key", "run", "visits.png", "A robot with a goal"),
            run("parts", "Worlds in parts"),
            run("endless-register", "An endless register"),
            new Picture("register-scaling", "sweep", "moves.png", "Register size against moves"),
            new Picture("compare-learners", "sweep", "accuracy.png", "Learners compared over many seeds"));

    private Gallery() {}

    private static Picture run(String scenario, String caption) {
        return new Picture(scenario, "run", "accuracy.png", caption);
    }

    /** Gives the Markdown that shows the charts. */
    static String draw() throws IOException, InterruptedException {
        StringBuilder page = new StringBuilder();
        try (Launcher wander = new Launcher()) {
            wander.run("", "record @scenarios/rubiks-cube.yaml --out cube.gif");
            hang(wander.file("cube.gif"), "rubiks-cube.gif");
            for (Picture picture : PICTURES) {
                String name = picture.scenario();
                String line = picture.command() + " @scenarios/" + name + ".yaml";
                wander.run("", line + " --out " + name);
                hang(wander.file(name).resolve(picture.chart()), name + ".png");
                page.append("## %s\n\n`./wander %s`\n\n![%1$s](../charts/%s.png)\n\n"
                        .formatted(picture.caption(), line.replace("@", ""), name));
            }
        }
        return page.toString();
    }

    static void hang(Path chart, String name) throws IOException {
        Path gallery = Files.createDirectories(Benchmarks.ROOT.resolve("charts"));
        Files.copy(chart, gallery.resolve(name), REPLACE_EXISTING);
    }
}
