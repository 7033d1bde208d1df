package org.wander.learn.testing;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.wander.model.Coupling;
import org.wander.model.Guard;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.Parts;

/** Tours each part while each other is in each of its states, with the rest out of the way. */
final class CoupledTests implements Level {
    private final Parts whole;
    private final List<Guard.Place> places = new ArrayList<>();
    private final IntList machines = new IntArrayList();
    private final Function<MealyMachine, IntList> tours;
    private int done;

    CoupledTests(Parts whole, Function<MealyMachine, IntList> tours) {
        this.whole = whole;
        this.tours = tours;
        for (int part = 0; part < whole.parts().size(); part++) {
            if (whole.parts().get(part).model() instanceof MealyMachine machine) {
                machines.add(part);
                for (int state = 0; state < machine.size(); state++) {
                    places.add(new Guard.Place(part, state));
                }
            }
        }
    }

    @Override
    public IntList nextTest(Model here) {
        IntList test = new IntArrayList();
        Coupling now = new Coupling((Parts) here);
        for (; test.isEmpty() && done < places.size() * machines.size(); done++) {
            Guard.Place other = places.get(done / machines.size());
            int part = machines.getInt(done % machines.size());
            if (part != other.part()) {
                test.addAll(now.clearWay(part));
                test.addAll(now.after(test).clearWay(other.part()));
                test.addAll(now.after(test).wayTo(other.part(), state -> state == other.state()));
                tours.apply(now.after(test).alone(part).minimal())
                        .forEach(own ->
                                test.add(whole.parts().get(part).actions().getInt(own)));
            }
        }
        return test;
    }

    @Override
    public String quarry() {
        return "parts that hold each other up";
    }

    @Override
    public long movesLeft() {
        return (long) (places.size() - done / machines.size()) * places.size() * whole.actionCount() / machines.size();
    }
}
