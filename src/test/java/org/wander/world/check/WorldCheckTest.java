package org.wander.world.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.world.Walks.random;

import java.io.DataInput;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.wander.model.Model;
import org.wander.scenario.Setting;
import org.wander.scenario.Settings;
import org.wander.scenario.Types;
import org.wander.scenario.WorldType;
import org.wander.world.Grid;
import org.wander.world.SpinningGrid;
import org.wander.world.TextWorld;
import org.wander.world.World;
import org.wander.world.check.WorldCheck.Effort;
import org.wander.world.check.WorldCheck.Finding;
import org.wander.world.check.WorldCheck.Grade;

class WorldCheckTest {
    private static List<Finding> check(Supplier<World> copies) {
        return WorldCheck.run(copies, new Effort(500, Duration.ofMinutes(1)), random(1));
    }

    private static List<String> texts(Grade grade, Supplier<World> copies) {
        return check(copies).stream()
                .filter(finding -> finding.grade() == grade)
                .map(Finding::text)
                .toList();
    }

    private static void assertFault(String text, Supplier<World> copies) {
        assertThat(texts(Grade.FAULT, copies)).singleElement().asString().contains(text);
    }

    /** Those that need a file or a program are checked through the command. */
    static Stream<String> selfContainedTypes() {
        return Types.worlds().stream()
                .filter(type -> type.settings().stream().noneMatch(Setting::isRequired))
                .map(WorldType::name);
    }

    @ParameterizedTest
    @MethodSource("selfContainedTypes")
    void everyRegisteredWorldPasses(String type) {
        Settings defaults = new Settings(Map.of(), Map.of(), Path.of(""));
        assertThat(texts(Grade.OK, () -> Types.world(type).factory().create(defaults, random(1))))
                .hasSize(4);
    }

    @Test
    void chanceThatComesFromTheSeedPasses() {
        assertThat(texts(Grade.OK, () -> new SpinningGrid(5, random(1)))).hasSize(4);
    }

    @Test
    void findsChanceFromElsewhere() {
        AtomicInteger seeds = new AtomicInteger();
        assertFault("must take all its chance", () -> new Grid(5, random(seeds.incrementAndGet())));
    }

    @Test
    void explainsThatADeviceMayKeepItsState() {
        AtomicInteger presses = new AtomicInteger();
        assertFault(
                "500 of 500 answers differ, first at action 1, 'press', which read '1' and then '0'. That is expected",
                () -> TextWorld.of(List.of("press"), action -> String.valueOf(presses.incrementAndGet() % 3)));
    }

    @Test
    void notesAnswersThatNeverRepeatOrNeverChange() {
        assertThat(texts(Grade.NOTE, () -> {
                    AtomicInteger clock = new AtomicInteger();
                    return TextWorld.of(List.of("a"), action -> "at " + clock.incrementAndGet());
                }))
                .singleElement()
                .asString()
                .contains("500 different values");
        assertThat(texts(Grade.NOTE, () -> TextWorld.of(List.of("a"), action -> "what?")))
                .singleElement()
                .asString()
                .contains("Every answer was the same");
    }

    @Test
    void findsAnUnwrittenReading() {
        assertFault("'ahead' was not given the number", () -> new Grid(5, random(1)) {
            @Override
            public void act(int action, int[] reading) {}
        });
    }

    @Test
    void findsAStaleTruth() {
        assertFault("truth() says", () -> new Grid(5, random(1)) {
            @Override
            public Model truth() {
                return new Grid(5, random(1)).truth();
            }
        });
    }

    @Test
    void findsAForgetfulRestore() {
        assertFault("does not carry on", () -> new Grid(5, random(1)) {
            @Override
            public void restore(DataInput in) throws IOException {
                in.skipBytes(Integer.MAX_VALUE);
            }
        });
    }

    @Test
    void reportsACrashWithItsPlace() {
        assertFault("IllegalStateException: broken at org.wander", () -> new Grid(5, random(1)) {
            @Override
            public Model truth() {
                throw new IllegalStateException("broken");
            }
        });
    }
}
