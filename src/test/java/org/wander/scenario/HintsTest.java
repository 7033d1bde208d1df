package org.wander.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.Outcome;
import org.wander.Wander;
import org.wander.WorldModel;
import org.wander.cli.Cli;
import org.wander.model.InputException;
import org.wander.sim.Expenses;

/** The settings {@code reset}, {@code costs} and {@code examples}. */
class HintsTest {
    @TempDir
    Path temp;

    /** A dial of seven places, which a jump turns by three. */
    private static Wander dial(boolean isResetTrue) {
        int[] place = {0};
        return Wander.in(List.of("step", "jump", "home"), action -> {
                    int home = isResetTrue ? 0 : place[0] % 2;
                    place[0] = action.equals("home") ? home : (place[0] + (action.equals("step") ? 1 : 3)) % 7;
                    return place[0] == 6 ? "top" : place[0] == 0 ? "zero" : "-";
                })
                .reset("home");
    }

    @Test
    void aDearResetIsSparedAndItsPriceIsAddedUp() {
        Expenses cheap = dial(true).learn().result().expenses();
        Outcome dear = dial(true).costs(Map.of("home", 200)).learn();

        Expenses spent = dear.result().expenses();
        assertThat(5 * spent.resets()).isLessThan(cheap.resets());
        assertThat(spent.cost()).isEqualTo(dear.result().ticks() + 199 * spent.resets());
        assertThat(dear.model().atStart().plan("top")).contains(List.of("jump", "jump"));
    }

    @Test
    void theSavedModelHasAStartAndPlansByPrice() throws IOException {
        Path file = temp.resolve("dial.json");
        WorldModel model = dial(true).costs(Map.of("jump", 5)).learn().model();
        model.after("step").save(file);
        model.after("jump").save(temp.resolve("later.json"));

        assertThat(Cli.wander("plan", file, "--from-start", "top").out().lines())
                .hasSize(6)
                .containsOnly("step");
        assertThat(Cli.wander("predict", file, "--from-start", "jump", "jump")
                        .out()
                        .lines())
                .containsExactly("-", "top");
        assertThat(Cli.wander("diff", file, temp.resolve("later.json")).exit()).isZero();
    }

    @Test
    void aResetThatDoesNotResetIsReported() {
        Outcome outcome = dial(false).learn();

        assertThat(outcome.result().notes()).anyMatch(note -> note.startsWith("'home' is not a reset"));
        assertThatThrownBy(outcome.model()::atStart).hasMessageContaining("no start state");
    }

    @Test
    void angluinSchapireLearnsADeviceThatHasAReset() {
        WorldModel model = dial(true).learner("angluin-schapire").learn().model();

        assertThat(model.atStart().differences(dial(true).learn().model().atStart()))
                .isEmpty();
        assertThat(dial(false)
                        .learner("angluin-schapire")
                        .maxTicks(100_000)
                        .learn()
                        .toString())
                .contains("not a reset");
    }

    @Test
    void anExampleOpensWhatNoWalkWould() {
        List<String> actions = IntStream.range(0, 12).mapToObj(n -> "m" + n).toList();
        List<String> handshake = List.of("m7", "m2", "m9", "m4", "m11", "m5");
        int[] done = {0};
        Outcome outcome = Wander.in(actions, action -> {
                    done[0] =
                            done[0] < handshake.size() && handshake.get(done[0]).equals(action) ? done[0] + 1 : 0;
                    return done[0] == handshake.size() ? "welcome" : "silence";
                })
                .example(handshake.toArray(String[]::new))
                .maxTicks(20_000)
                .learn();

        assertThat(outcome.bestModel().after("m0").plan("welcome")).contains(handshake);
    }

    @ParameterizedTest
    @ValueSource(strings = {"examples: [[left, flip], [right]]", "examples: [left, flip]", "copies: 3"})
    void theStoredScenarioReadsBackEqual(String setting) throws IOException {
        Scenario scenario = read("{world: {type: register, reset: flip, costs: {left: 1_000}}, " + setting + "}");

        assertThat(PackedScenario.of(scenario).unpack().robots().getFirst().typed())
                .isEqualTo(scenario.robots().getFirst().typed());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    {world: {type: register, reset: flp}} | in 'reset': unknown action 'flp'; did you mean 'flip'
                    {world: {type: register, costs: {flip: 0}}} | each to a whole number from 1 to 1,000,000, not 'flip: 0'
                    {world: register, examples: [[left, up]]} | in 'examples': unknown action 'up'
                    {world: register, examples: [[]]} | 'examples' must be a list of lists
                    {world: register, copies: 2, learner: periodic} | this learner cannot use
                    """)
    void aBadHintIsRefused(String robot, String message) {
        assertThatThrownBy(() -> Assembly.simulation(read(robot)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    private Scenario read(String robot) throws IOException {
        return ScenarioReader.read(Files.writeString(temp.resolve("s.yaml"), "robots: [" + robot + "]"));
    }
}
