package org.wander.learn.states;

import java.util.function.IntBinaryOperator;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.model.MealyMachine;
import org.wander.world.RandomMealyWorld;

/** Machines with one sensor, for tests. */
final class Machines {
    static final int SESSION_VALUES = 6;

    private Machines() {}

    static MealyMachine of(int size, int actions, IntBinaryOperator next, IntBinaryOperator output) {
        int[] targets = new int[size * actions];
        int[] outputs = new int[size * actions];
        for (int edge = 0; edge < targets.length; edge++) {
            targets[edge] = next.applyAsInt(edge / actions, edge % actions);
            outputs[edge] = output.applyAsInt(edge / actions, edge % actions);
        }
        return new MealyMachine(actions, 1, targets, outputs, 0);
    }

    static MealyMachine random(int size, int actions, long seed) {
        return (MealyMachine) new RandomMealyWorld(size, actions, 2, Expedition.random(seed)).truth();
    }

    /** Up to 20 states, in which as few as one edge in twenty reads 1 and the rest read 0. */
    static MealyMachine sparse(long seed) {
        UniformRandomProvider random = Expedition.random(seed);
        MealyMachine shape = random(random.nextInt(2, 21), random.nextInt(2, 6), seed);
        int rarity = new int[] {2, 5, 10, 20}[random.nextInt(4)];
        return of(
                shape.size(), shape.actionCount(), shape::next, (state, action) -> random.nextInt(rarity) == 0 ? 1 : 0);
    }

    /** The machine with one edge led elsewhere. */
    static MealyMachine redirected(MealyMachine machine, int from, int by, int to) {
        return of(
                        machine.size(),
                        machine.actionCount(),
                        (state, action) -> state == from && action == by ? to : machine.next(state, action),
                        (state, action) -> machine.output(state, action, 0))
                .withCurrent(machine.current());
    }

    /**
     * A wizard of five pages, with a setting that is made on the first and shown only on leaving the last. Its help
     * page hides a second way to make the setting, which nothing gives away until the wizard has been gone through.
     * Action 9 cancels.
     */
    static MealyMachine wizard() {
        int pages = 5;
        int help = 2 * pages;
        int helpWithSetting = help + 1;
        IntBinaryOperator next = (state, action) -> {
            if (action == 9) {
                return 0;
            }
            if (state >= help) {
                return action == 7 ? (state - help) * pages : action == 8 ? helpWithSetting : state;
            }
            int page = state % pages;
            if (action == page + 1) {
                return page == pages - 1 ? 0 : state + 1;
            }
            return page > 0 ? state : action == 0 ? pages - state : action == 6 ? help : state;
        };
        IntBinaryOperator output = (state, action) -> {
            if (state >= help) {
                return action == 7 ? 1 : 0;
            }
            return action != state % pages + 1 ? 0 : state == help - 1 ? 2 : 1;
        };
        return of(helpWithSetting + 1, 10, next, output);
    }

    /**
     * A handshake of four steps, of which the middle two are not acknowledged, then a session with a mode that only
     * a query shows. Action 5 hangs up, and a step out of turn fails the handshake.
     */
    static MealyMachine session() {
        int open = 4;
        int verbose = 5;
        int failed = 6;
        IntBinaryOperator next = (state, action) -> {
            if (action == 5) {
                return 0;
            }
            if (state < open) {
                return action == state ? state + 1 : action == 4 ? state : failed;
            }
            return state != failed && action == 1 ? open + verbose - state : state;
        };
        IntBinaryOperator output = (state, action) -> {
            if (action == 5) {
                return 0;
            }
            if (state < open) {
                return action == 4 || (action == state && (state == 1 || state == 2)) ? 1 : action == state ? 2 : 3;
            }
            return state != failed && action == 4 ? state : 1;
        };
        return of(failed + 1, 6, next, output);
    }
}
