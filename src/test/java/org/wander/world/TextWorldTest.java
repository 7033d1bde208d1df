package org.wander.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.wander.world.Walks.act;
import static org.wander.world.Walks.walk;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.wander.model.InputException;

class TextWorldTest {
    private static final List<String> ACTIONS = List.of("a", "b");

    @Test
    void numbersValuesAsItMeetsThem() {
        TextWorld world = new TextWorld(ACTIONS, List.of("echo", "fixed"), action -> List.of(action, "b"));
        assertThat(act(world, "b")).isEqualTo("b b");
        assertThat(act(world, "a")).isEqualTo("a b");
        assertThat(world.values()).containsExactly("b", "a");
    }

    @Test
    void keepsTheNumbersOfAnEarlierRun() {
        TextWorld world = TextWorld.of(ACTIONS, action -> action);
        world.resumeValues(List.of("gone", "b"));
        act(world, "a");
        act(world, "b");
        assertThat(world.values()).containsExactly("gone", "b", "a");
    }

    @Test
    void refusesValuesWithoutEnd() {
        AtomicInteger counter = new AtomicInteger();
        TextWorld many = TextWorld.of(ACTIONS, action -> "t=" + counter.incrementAndGet());
        assertThatThrownBy(() -> walk(many, TextWorld.MAX_VALUES + 1, 1))
                .isInstanceOf(WorldException.class)
                .hasMessageContaining("too many different values")
                .hasMessageContaining("'t=100001'");

        TextWorld huge = TextWorld.of(ACTIONS, action -> action.repeat(TextWorld.MAX_CHARACTERS / 2 + 1));
        act(huge, "a");
        assertThatThrownBy(() -> act(huge, "b")).hasMessageContaining("too many different values");
    }

    @Test
    void aFaultyFunctionFailsTheWorld() {
        TextWorld throwing = TextWorld.of(ACTIONS, action -> {
            throw new IllegalStateException("unplugged");
        });
        assertThatThrownBy(() -> act(throwing, "a"))
                .isInstanceOf(WorldException.class)
                .hasMessageContaining("unplugged");
        assertThatThrownBy(() -> act(TextWorld.of(ACTIONS, action -> null), "a"))
                .isInstanceOf(WorldException.class)
                .hasMessageContaining("null");
    }

    @Test
    void refusesARepeatedName() {
        assertThatThrownBy(() -> TextWorld.of(List.of("a", "a"), action -> action))
                .isInstanceOf(InputException.class)
                .hasMessage("the action 'a' is listed twice");
    }
}
