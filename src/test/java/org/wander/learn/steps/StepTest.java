package org.wander.learn.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.learn.steps.Step.act;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class StepTest {
    private final List<Object> log = new ArrayList<>();

    @Test
    void pausesAtEachActionAndRunsNothingEarly() {
        Procedure procedure = new Procedure(() ->
                act(1, 2).thenRun(() -> log.add("between")).thenDo(() -> act()).thenDo(() -> act(3)));

        assertThat(procedure.resume()).containsExactly(1, 2);
        assertThat(log).isEmpty();
        assertThat(procedure.resume()).containsExactly(3);
        assertThat(log).containsExactly("between");
        assertThat(procedure.resume()).isEmpty();
        assertThat(procedure.resume()).isEmpty();
    }

    @Test
    void takesASeriesUntilItRunsDryAndThenGoesOn() {
        var source = List.of(new int[] {1}, new int[] {2, 3}, new int[0]).iterator();
        Procedure procedure = new Procedure(() -> Step.actEach(source::next).thenDo(() -> act(4)));

        assertThat(procedure.resume()).containsExactly(1);
        assertThat(procedure.resume()).containsExactly(2, 3);
        assertThat(procedure.resume()).containsExactly(4);
        assertThat(procedure.resume()).isEmpty();
    }

    @Test
    void searchesAMillionIndexesWithoutUsingTheStack() {
        Procedure procedure = new Procedure(
                () -> Step.findFirst(2_000_000, i -> Step.give(i >= 1_000_000)).thenAccept(log::add));

        assertThat(procedure.resume()).isEmpty();
        assertThat(log).containsExactly(OptionalInt.of(1_000_000));
    }
}
