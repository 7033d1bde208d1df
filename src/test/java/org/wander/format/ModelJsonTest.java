package org.wander.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.wander.format.Samples.readings;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wander.model.InputException;

class ModelJsonTest {
    static final String GRAPH = """
            {
              "format": 1,
              "kind": "update-graph",
              "actions": ["swap", "wait"],
              "sensors": ["lamp"],
              "sensorClass": [0],
              "update": [
                [1, 0],
                [0, null]
              ],
              "values": ["on", "off"]
            }
            """;
    static final String MEALY = """
            {
              "format": 1,
              "kind": "mealy",
              "actions": ["swap", "wait"],
              "sensors": ["lamp"],
              "current": 0,
              "next": [
                [1, 0],
                [0, null]
              ],
              "output": [
                [["off"], ["on"]],
                [["on"], [null]]
              ]
            }
            """;

    @Test
    void bothKindsPredictAndAreWrittenAsTheyWereRead() {
        assertThat(readings(Samples.parse("m", GRAPH), "swap swap wait swap")).isEqualTo("off on on ?");
        assertThat(readings(Samples.parse("m", MEALY), "swap swap swap wait swap"))
                .isEqualTo("off on off ? ?");
        assertThat(ModelJson.write(Samples.parse("m", GRAPH))).isEqualTo(GRAPH);
        assertThat(ModelJson.write(Samples.parse("m", MEALY))).isEqualTo(MEALY);
    }

    @Test
    void keysMayComeInAnyOrderAmongOthers() {
        String text = """
                {"output": [[[1.50], null]], "note": {"next": []}, "next": [[0, 0]], "sensors": ["s"],
                 "kind": "Mealy", "current": 0.0, "format": 1.0, "actions": [0, "b"]}""";
        assertThat(readings(Samples.parse("m", text), "0 b")).isEqualTo("1.50 ?");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
                    "format": 1    => "actions ": 7, "format": 2 => has format 2, and this release reads format 1
                    "format": 1    => "format": "one"  => line 2: 'format' must be a version number
                    "mealy"        => "moore"          => 'kind' must be 'mealy', 'update-graph', 'controller' or 'parts', not 'moore'
                    "current": 0,  => ``               => it has no 'current'
                    "current": 0   => "current": 2     => line 6: 'current' must be a whole number from 0 to 1, not 2
                    "current": 0   => "kind": "mealy"  => line 6: this is not valid JSON: Duplicate Object property
                    [0, null]      => [0, -1]          => line 9: 'next[1][1]' must be a whole number from 0 to 1
                    [0, null]      => [0]              => line 9: 'next[1]' must have an entry for each action: 2, not 1
                    [0, null]      => [0, 1,]          => line 9: this is not valid JSON
                    [null]]        => "on"]            => line 13: 'output[1][1]' must be a list
                    "wait"         => "swap"           => line 4: 'actions[1]' repeats the name 'swap'
                    ["lamp"]       => []               => 'sensors' must be a list with at least one entry
                    }              => ``               => the file ends before the model does
                    }              => } {}             => more text after the model
                    """)
    void mistakesAreNamed(String right, String wrong, String message) {
        assertThatThrownBy(() -> Samples.parse("model.json", MEALY.replace(right, wrong)))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("model.json")
                .hasMessageContaining(message);
    }
}
