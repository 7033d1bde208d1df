package org.wander.sweep.spark;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Starts the packaged jar as {@code spark-submit} does, on a cluster of two executors on this machine. */
class SparkSweepIT {
    private static final Path BUILD = Path.of("target", "spark").toAbsolutePath();
    private static final String JAR = BUILD.resolve("wander-spark.jar").toString();

    @TempDir
    Path folder;

    @Test
    void givesTheSameRunsAsOneMachineWithKryoAndALostExecutor() throws Exception {
        Files.writeString(folder.resolve("lamp.dot"), """
                digraph { off -> on [label="press/lit"]; on -> off [label="press/dark"] }
                """);
        Files.writeString(folder.resolve("sweep.yaml"), """
                max-ticks: 2000
                robots:
                  - {name: lock, world: column-lock, learner: visible}
                  - {name: lamp, world: {type: file, path: lamp.dot}, learner: homing}
                sweep: {seeds: 12, size: [4, 6], learner: [visible, homing]}
                """);

        int alone = exitOf(java("-jar", JAR, "sweep", "sweep.yaml", "--out", "alone"));
        installSpark();
        Process driver = java(
                "-cp",
                librariesWithSpark(),
                "org.apache.spark.deploy.SparkSubmit",
                "--master=local-cluster[2,1,1024]",
                "--conf=spark.serializer=org.apache.spark.serializer.KryoSerializer",
                "--conf=spark.ui.enabled=false",
                "--conf=spark.driver.host=127.0.0.1",
                JAR,
                "sweep",
                "sweep.yaml",
                "--out",
                "spark");
        killABusyExecutor(driver);
        int onSpark = exitOf(driver);

        assertThat(folder.resolve("log")).content().contains("Running Spark version", "Lost executor");
        assertThat(onSpark).as(Files.readString(folder.resolve("log"))).isEqualTo(alone);
        assertThat(Files.readAllLines(folder.resolve("spark/runs.csv"))).hasSize(1 + 12 * (4 + 2));
        assertThat(folder.resolve("spark/runs.csv")).hasSameBinaryContentAs(folder.resolve("alone/runs.csv"));
        assertThat(folder.resolve("spark/curves.csv")).hasSameBinaryContentAs(folder.resolve("alone/curves.csv"));
    }

    @Test
    void jarHoldsNeitherSparkNorTheLibrariesThatSparkHas() throws IOException {
        try (ZipFile jar = new ZipFile(JAR)) {
            assertThat(jar.stream().map(ZipEntry::getName).filter(name -> name.endsWith(".class")))
                    .noneMatch(name -> name.matches(
                            "(scala|tools/jackson|org/(snakeyaml|slf4j|apache(?!/commons/rng|/batik)))/.*"));
        }
    }

    /** Without Wander's own classes, which must come from the jar. */
    private static String librariesWithSpark() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty() && !Path.of(entry).startsWith(BUILD) && !entry.contains("slf4j-nop"))
                .collect(joining(File.pathSeparator));
    }

    /** Executors are started from a Spark installation. */
    private void installSpark() throws IOException {
        Path jars = Files.createDirectories(folder.resolve("home/jars"));
        for (String entry : librariesWithSpark().split(File.pathSeparator, -1)) {
            Path library = Path.of(entry);
            Files.copy(library, jars.resolve(entry.hashCode() + "-" + library.getFileName()));
        }
    }

    private void killABusyExecutor(Process driver) throws InterruptedException {
        File outcomes = folder.resolve("spark/outcomes.bin").toFile();
        while (driver.isAlive() && outcomes.length() < 100) {
            Thread.sleep(5);
        }
        driver.children().findFirst().ifPresent(ProcessHandle::destroyForcibly);
    }

    private Process java(String... arguments) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
        builder.environment().put("SPARK_HOME", folder.resolve("home").toString());
        builder.environment().put("SPARK_SCALA_VERSION", "2.13");
        return builder.redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
    }

    private static int exitOf(Process process) throws InterruptedException {
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES)).isTrue();
            return process.exitValue();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }
}
