package org.wander.learn.annealing.inference;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/** Where the robot would be by now if each of the rivals of its latest transitions were right. */
public final class Shadows {
    private static final int MOST = 400;

    private final List<Rival> rivals = new ArrayList<>();
    private final List<State> places = new ArrayList<>();

    public int size() {
        return rivals.size();
    }

    public Rival rival(int index) {
        return rivals.get(index);
    }

    public State place(int index) {
        return places.get(index);
    }

    public Shadows copy() {
        Shadows copy = new Shadows();
        copy.rivals.addAll(rivals);
        copy.places.addAll(places);
        return copy;
    }

    /**
     * Moves the shadows along with the robot, drops those that meet it, and casts the transition's own.
     *
     * @param survives is told of each shadow's place before the step, and says whether it is still worth following
     */
    public void follow(Transition taken, BiPredicate<Rival, State> survives) {
        int kept = 0;
        for (int i = 0; i < rivals.size() && !taken.isEntry(); i++) {
            Rival rival = rivals.get(i);
            Transition step =
                    survives.test(rival, places.get(i)) ? places.get(i).like(taken) : null;
            if (step != null && step.target != taken.target && rival.transition != taken) {
                rivals.set(kept, rival);
                places.set(kept++, step.target);
            }
        }
        rivals.subList(kept, rivals.size()).clear();
        places.subList(kept, places.size()).clear();
        for (int i = 0; i < taken.rivals.size() && rivals.size() < MOST; i++) {
            rivals.add(taken.rivals.get(i));
            places.add(taken.rivals.get(i).state);
        }
    }
}
