package org.wander;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String LIBRARY = "org.wander";

    /** A package may use only the rows above its own. So {@code learn} never sees {@code world}. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("model", "text"),
            List.of("world", "learn", "format"),
            List.of("sim", "verify"),
            List.of("scenario"),
            List.of("store"),
            List.of("report"),
            List.of("run"),
            List.of("sweep", "gui", LIBRARY),
            List.of("cli"));

    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.wander");

    @Test
    void packagesUseOnlyTheLayersBeneathThem() {
        for (int layer = 0; layer < LAYERS.size() - 1; layer++) {
            for (String name : LAYERS.get(layer)) {
                Stream<String> barred = LAYERS.subList(layer, LAYERS.size()).stream()
                        .flatMap(List::stream)
                        .filter(other -> !other.equals(name));
                noClasses()
                        .that()
                        .resideInAPackage(pattern(name))
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(
                                barred.map(ArchitectureTest::pattern).toArray(String[]::new))
                        .check(SOURCE);
            }
        }
    }

    @Test
    void allChanceComesFromSeededStreams() {
        noClasses()
                .that()
                .resideInAnyPackage(pattern("world"), pattern("learn"), pattern("sim"))
                .should()
                .dependOnClassesThat()
                .areAssignableTo(Random.class)
                .orShould()
                .callMethod(Math.class, "random")
                .check(SOURCE);
    }

    @Test
    void learnersUseNoClockOrThread() {
        noClasses()
                .that()
                .resideInAPackage(pattern("learn"))
                .should()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .dependOnClassesThat()
                .areAssignableTo(Thread.class)
                .check(SOURCE);
    }

    private static String pattern(String name) {
        return name.equals(LIBRARY) ? LIBRARY : "org.wander." + name + "..";
    }
}
