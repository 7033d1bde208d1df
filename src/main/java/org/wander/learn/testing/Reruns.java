package org.wander.learn.testing;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.wander.model.Model;

/** A level of tests that a helper could not pass or finish, for the leader to make. */
final class Reruns implements Level {
    private final Queue<Loan> loans;
    private boolean counts;

    Reruns(List<Loan> loans) {
        this.loans = new ArrayDeque<>(loans);
    }

    @Override
    public IntList nextTest(Model here) {
        if (loans.isEmpty()) {
            return IntList.of();
        }
        counts = loans.element().counts();
        return loans.remove().from(here).actions();
    }

    @Override
    public String quarry() {
        return "what another copy of the world read differently";
    }

    @Override
    public long movesLeft() {
        return loans.stream().mapToLong(loan -> loan.actions().size()).sum();
    }

    @Override
    public boolean counts() {
        return counts;
    }
}
