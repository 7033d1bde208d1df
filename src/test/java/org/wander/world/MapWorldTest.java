package org.wander.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.Wander;

class MapWorldTest {
    private static List<String> readings(String map, String sense, String actions) {
        World world = Wander.world("map", Map.of("map", map, "senses", List.of(sense)));
        int[] reading = new int[1];
        return Stream.of(actions.split(" "))
                .map(action -> {
                    world.act(world.actions().indexOf(action), reading);
                    return world.values().get(reading[0]);
                })
                .toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                ">r | here | forward forward | red red",
                ">g | ahead | left right | wall green",
                ">d* | place | forward | 0,0",
                ">kd* | keys | forward forward | 1 0",
                ">kd* | place | forward forward forward left | 1,0 2,0 3,0 0,0",
                ">o. | place | forward forward restart | 1,0 1,0 0,0",
                ">oo. | place | forward | 0,0",
                ">_ | here | paint forward paint paint | floor blank painted blank"
            })
    void theRulesAreThoseOfTheManual(String map, String sense, String actions, String expected) {
        assertThat(readings(map, sense, actions)).containsExactly(expected.split(" "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"v.\nrg", "\uFEFFv.\r\nrg\r\n", "\n  V   \n\n  RG\n\n"})
    void aMapIsTheSameHoweverItIsSaved(String map) {
        assertThat(readings(map, "here", "forward left forward")).containsExactly("red", "red", "green");
    }

    @Test
    void aBadMapGetsItsLineAndColumn() {
        assertThatThrownBy(() -> readings("\n@.\n.!", "here", "left"))
                .hasMessageContaining("line 3, column 2: '!' is not one of");
        assertThatThrownBy(() -> readings("@.@", "here", "left"))
                .hasMessageContaining("line 1, column 3: this is a second robot");
        assertThatThrownBy(() -> readings("...", "here", "left")).hasMessageContaining("no robot");
        assertThatThrownBy(() -> readings("@" + "_".repeat(30), "here", "left"))
                .hasMessageContaining("more than 200,000 states");
    }
}
