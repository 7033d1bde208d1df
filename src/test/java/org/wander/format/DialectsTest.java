package org.wander.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.automatalib.serialization.dot.DOTParsers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wander.model.LabelledModel;

/** Machine files as other tools and people write them. */
class DialectsTest {
    private static List<String> readings(LabelledModel model, List<String> actions) {
        int[] word = actions.stream().mapToInt(model.actions()::indexOf).toArray();
        List<String> readings = new ArrayList<>();
        for (int length = 1; length <= word.length; length++) {
            readings.add(model.values().get(model.model().lastReading(Arrays.copyOf(word, length))[0]));
        }
        return readings;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '`', textBlock = """
        digraph { a[label="a|off"] b[label="b|on"] {a b}->b[label="PUT /x"] {a b}->a[label="DEL /x"] } § PUT /x;DEL /x § on;off
        digraph { a[label="a|off"] b[label="b|on"] {a b}->b[label="GET /x"] {a b}->a[label="GET /y"] } § GET /x;GET /y § on;off
        digraph { a[label="a|left"] b[label="b|right"] a->b[label="go/1"] b->a[label="go/2"] }         § go;go         § 1;2
        digraph { a[label=off] b[label=on] a->b->a[label=press] }                                      § press;press   § on;off
        digraph { a; b[shape=doublecircle] a->b->a[label="0,1"] }                                      § 0;1           § true;false
        digraph { a; b[shape=doublecircle] a->b->a[label="1,2"] a->a[label="1,3"] }                    § 1,3;1,2       § false;true
        digraph { a->b[label="hi/1"] a->a[label="bye/2"] b->b[label="hi/3"] b->a[label="Other/4"] }    § hi;bye;bye    § 1;4;2
        digraph { a->a[label="hi/1"] a->a[label="Other/2"] }                                           § hi;Other      § 1;2
        strict digraph { a->b[label="x/1"] a->b[label="x/2"] b->a[label="x/3"] }                       § x;x           § 2;3
        digraph { a->b[key=k,label="x/1"] a->b[key=k,color=blue] b->a[label="x/3"] }                   § x;x           § 1;3
        .i 1~.o 1~.r s-1~- s0 s1 1~- s1 s0 0                                                           § 0;1           § 1;0
        .i 0~.o 1~a b 1~b a 0                                                                          § tick;tick     § 1;0
        .i 1~.o 0~- a a                                                                                § 0             § -
        .i 2~.o 1~.ilb up \\~ down~.ob lamp~-- a \\~ a 1                                               § 01            § 1
        """)
    void aFileIsReadAsItWasMeant(String text, String actions, String expected) {
        LabelledModel model = MachineFiles.read("file", text.replace('~', '\n')).model();

        assertThat(readings(model, List.of(actions.split(";")))).containsExactly(expected.split(";"));
    }

    @Test
    void outputsOnBothStatesAndEdgesAreAmbiguous() {
        String text =
                "digraph { a[label=\"a|0\"] b[label=\"b|1\"] a->b[label=\"x/1\"] b->a[label=\"x/2\"] a->a[label=\"y/2\"] }";

        assertThatThrownBy(() -> MachineFiles.read("file", text)).hasMessageContaining("both the states and the edges");
    }

    @Test
    void aDeclaredCharsetIsUsed(@TempDir Path temp) throws IOException {
        Path file = Files.writeString(
                temp.resolve("m.dot"), "digraph { charset=latin1; a->a[label=\"thé/prêt\"] }", ISO_8859_1);

        assertThat(readings(MachineFiles.read(file).model(), List.of("thé"))).containsExactly("prêt");
    }

    @Test
    void automataLibReadsWhatWanderWrites() throws Exception {
        String packets = "PACKET(flags,ack,data)+".repeat(8);
        String text = "digraph { a->b[label=\"open/" + packets
                + "\"] b->a[label=\"open/A&B\"] a->a[label=\"ask/<idle>\"] b->b[label=\"ask/x\"] }";
        String written = DotWriter.write(MachineFiles.read("file", text).model());

        var machine = DOTParsers.mealy().readModel(new ByteArrayInputStream(written.getBytes(UTF_8))).model;

        assertThat(machine.size()).isEqualTo(2);
        assertThat(machine.computeOutput(List.of("ask", "open", "ask", "open")).asList())
                .containsExactly("<idle>", packets, "x", "A&B");
    }

    @Test
    void aCircuitsNamesSayWhichBitIsWhich() {
        MachineFile file = MachineFiles.read("file", ".i 2\n.o 2\n.ilb up down\n.ob lamp bell\n-- a a 10\n");

        assertThat(file.model().sensors()).containsExactly("lamp bell");
        assertThat(file.warnings()).singleElement().asString().contains("up down");
    }

    /** AALpy reads a line at a time, takes each node for a state, and splits a label at its slash. */
    @Test
    void whatWanderWritesFollowsAalpysConventions() {
        String text = "digraph { a->b[label=\"go/on\"] b->a[label=\"go/off\"] }";

        assertThat(DotWriter.write(MachineFiles.read("file", text).model())
                        .lines()
                        .map(String::strip)
                        .filter(line -> line.contains("[") || line.contains("->")))
                .containsExactly(
                        "s0 [label=\"s0\"];",
                        "s1 [label=\"s1\"];",
                        "s0 -> s1 [label=\"go/on\"];",
                        "s1 -> s0 [label=\"go/off\"];",
                        "__start0 [label=\"\", shape=none];",
                        "__start0 -> s0;");
    }
}
