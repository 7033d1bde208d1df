package org.wander.format;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.wander.format.Samples.readings;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.model.CommonGround;
import org.wander.model.Comparison;
import org.wander.model.InputException;

class MachineFilesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "plain",
                "spaces-around-slash",
                "start-in-red",
                "start-double-border",
                "quoted-ids-comments",
                "html-table-crlf",
                "html-break-joined-inputs",
                "byte-order-mark",
                "start-unmarked-numeric-ids"
            })
    void everyFormOfTheDoorIsTheSameMachine(String name) {
        MachineFile file = Samples.read(name + ".dot");
        CommonGround both =
                CommonGround.of(file.model(), Samples.read("plain.dot").model());

        assertThat(file.model().actions()).containsExactlyInAnyOrder("push", "card", "kick");
        assertThat(file.stateNames()).hasSize(3);
        assertThat(file.warnings()).isEmpty();
        assertThat(readings(file.model(), "push card push push")).isEqualTo("locked beep creak slam");
        assertThat(Comparison.agree(both.first().model(), both.second().model()))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "slash-in-output.dot, card push push, beep creak slam / 2|3 dB",
        "plain.kiss2, 00 10 01 00, 00 01 10 11",
        "moore-records.dot, card push push, dark lit dark",
        "dfa-bare-labels.dot, 1 0 1, false false true",
        "partial.dot, card push card push, beep creak undefined slam",
        "trap.dot, card push kick card, beep creak crack rattle"
    })
    void samplesGiveTheirReadings(String name, String actions, String expected) {
        assertThat(readings(Samples.read(name).model(), actions)).isEqualTo(expected);
    }

    @Test
    void undefinedTransitionsAreCountedOnce() {
        assertThat(Samples.read("partial.dot").warnings())
                .singleElement()
                .asString()
                .contains("partial.dot", "1 of its 9 transitions", "'card' in state 'open'");
    }

    @Test
    void statesAreNamedAsTheyAreDrawn() {
        assertThat(Samples.read("start-double-border.dot").stateNames()).containsExactly("open", "shut", "card seen");
        assertThat(Samples.read("moore-records.dot").stateNames()).containsExactly("shut", "armed", "open");
        assertThat(Samples.read("plain.kiss2").stateNames()).containsExactly("shut", "armed", "open");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
                    a -> b [label="x/1\\ny/2"]; b -> a [label="x/3\\ly/4\\l"]            => y x x y => 2 3 1 4
                    a -> b [label=<x/1<br/>y/2>]; b -> a [label=<x<br/>/ 3>]            => y x     => 2 3
                    a -> a [label=<<table><tr><td>G/x</td><td>/</td><td>a&amp;b</td></tr></table>>] => G/x => a&b
                    a -> a [label=<x | y<br />Alert / Closed>]                          => y       => Alert / Closed
                    a -> b [label="x, y/1"]; b -> a [label="x/2"]; b -> b [label="y/3"] => y y x   => 1 3 2
                    a -> a [label="SYN(V,V,0)/ACK(V,V,0)"]                              => SYN(V,V,0) => ACK(V,V,0)
                    a -> b [label="0-/1"]; a -> a [label="1-/0"]; b -> a [label="--/2"] => 11 01 10 => 0 1 2
                    a -> a [label="-/minus"]; a -> a [label="+/plus"]                   => - +     => minus plus
                    a -> a [label="-/dash"]                                             => -       => dash
                    edge [label="x/1"]; a -> b -> c; {a b c} -> a [label="r/ok"]        => x x r x => 1 1 ok 1
                    title [shape=plaintext]; a:n -> b:s [label="x/" + "1"]              => x       => 1
                    a -> b [label="x/1"]; b -> a [label="x/2"]; "" [shape=none]; "" -> b => x x    => 2 1
                    i [shape=point]; a -> b [label="x/1"]; b -> a [label="x/2"]; i -> b [label=start] => x => 2
                    a [label="0 / off"]; b [label="1 / on"]; a -> b [label=x]; b -> a [label=x] => x x => on off
                    node [shape=doublecircle]; b; node [shape=circle]; i -> a; a -> b -> a [label=x] => x x => true false
                    subgraph cluster_0 { node [color=red]; b } a -> b [label="x/1"]; b -> a [label="x/2"] => x => 2
                    """)
    void otherFormsOfDot(String statements, String actions, String expected) {
        String text = "DiGraph \"g\" {" + statements + "}";
        assertThat(readings(MachineFiles.read("m.dot", text).model(), actions)).isEqualTo(expected);
    }

    @Test
    void kiss2MayBeWrappedAndHaveOverlappingLinesAndAnyState() {
        String text = """
                # a counter
                .model counter
                .start_kiss
                .i 2
                .o 2
                .r b
                1- * a 0-   # from anywhere
                11 b a -1
                0- a b 10
                0- b * 11
                .end_kiss
                .code a 0
                .end
                """;
        MachineFile file = MachineFiles.read("counter.kiss", text);
        assertThat(file.model().actions()).containsExactly("00", "01", "10", "11");
        assertThat(readings(file.model(), "00 11 11 01 10")).isEqualTo("11 01 0- 10 0-");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '`',
            value = {
                "two-targets.dot; state 'armed', action 'card'",
                "probabilities.dot; not deterministic",
                "cut-short.dot; cut-short.dot, line 7"
            })
    void refusedSamples(String name, String message) {
        assertThatThrownBy(() -> Samples.read("refused/" + name))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
                    ` `                                                       => m: the file is empty
                    state,action,next                                         => line 1: expected a DOT file
                    graph { a -- b }                                          => use 'digraph'
                    digraph { a }                                             => has no transitions
                    digraph { a -> a [label="x/1"]; a -> b }                  => this edge has no label
                    digraph { a -> a [label=x/1] }                            => missing its quotes
                    digraph { a -> a [label="x/1"]~a -> b [label="y"] }       => line 2: the label 'y' has no output
                    digraph { a -> a [label="/1"] }                           => lacks an action
                    digraph { a -> a [label="x:0.3"]; a -> b [label="x:0.7"] } => not deterministic
                    digraph { a [label="a|0"]; a -> b [label=x] }             => state 'b' has no output
                    digraph { __start0 -> a; __start1 -> b; a -> b [label=x] } => two start states
                    digraph {~a -> a [label="x/1]~}                           => line 2: the text in quotes
                    .i 2~0 a a 1                                              => line 2: expected bits
                    .i 1~0 a a~                                               => line 2: expected input bits
                    .i 1~.r z~0 a a 1                                         => line 2: the start state 'z'
                    .i 1~.p 2~0 a a 1                                         => ends after 1 of the 2
                    .i 1~- a a 1~1 a b 1                                      => line 3: the machine is not deterministic
                    .i 20~-------------------- a a 1                          => limit of 65,536
                    """)
    void mistakesAreNamed(String text, String message) {
        assertThatThrownBy(() -> MachineFiles.read("m", text.replace('~', '\n')))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void limitsAreStated() {
        assertThatThrownBy(() -> MachineFiles.read("m", "digraph " + "{".repeat(100_000)))
                .hasMessageContaining("nested more than 100 deep");
        StringBuilder sparse = new StringBuilder("digraph {");
        for (int i = 0; i < 4000; i++) {
            sparse.append(i + " -> " + (i + 1) + " [label=\"a" + i + "/x\"]\n");
        }
        assertThatThrownBy(() -> MachineFiles.read("m", sparse + "}")).hasMessageContaining("10,000,000 transitions");
    }

    @Test
    void lineEndsDoNotMatter() {
        for (String name : List.of("quoted-ids-comments.dot", "plain.kiss2")) {
            for (String lineEnd : List.of("\r\n", "\r", " \n\n")) {
                MachineFile file = MachineFiles.read(name, Samples.text(name).replace("\n", lineEnd));
                assertThat(ModelJson.write(file.model()))
                        .isEqualTo(ModelJson.write(Samples.read(name).model()));
            }
        }
    }

    @Test
    void unreadableFilesAreNamed(@TempDir Path folder) throws IOException {
        Path wide = Files.writeString(folder.resolve("wide.dot"), Samples.text("plain.dot"), UTF_16);
        assertThatThrownBy(() -> MachineFiles.read(wide)).hasMessageContaining("wide.dot is not UTF-8");
        assertThatThrownBy(() -> MachineFiles.read(folder)).hasMessageContaining("is a folder");
        assertThatThrownBy(() -> MachineFiles.read(folder.resolve("no.dot"))).hasMessageContaining("no such file");
    }
}
