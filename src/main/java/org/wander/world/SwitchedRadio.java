package org.wander.world;

import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;

/**
 * The {@link CarRadio} with an on-off switch. While it is off it is silent, and its other controls do nothing
 * (Schapire's thesis, chapter 5).
 */
public final class SwitchedRadio extends ModelWorld {
    private static final List<String> ACTIONS = with(CarRadio.ACTIONS, "power");
    private static final List<String> VALUES = with(CarRadio.STATIONS, "silence");
    private static final int BAND = CarRadio.STATIONS.size();
    private static final int SILENCE = BAND;
    private static final int STATES = 2 * BAND * BAND * BAND;

    private record Panel(boolean on, int station, int first, int second) {
        static Panel of(int state) {
            return new Panel(state >= STATES / 2, state / BAND / BAND % BAND, state / BAND % BAND, state % BAND);
        }

        int state() {
            return (on ? STATES / 2 : 0) + (station * BAND + first) * BAND + second;
        }

        Panel after(String action) {
            if (action.equals("power")) {
                return new Panel(!on, station, first, second);
            }
            return on ? afterControl(action) : this;
        }

        private Panel afterControl(String action) {
            return switch (action) {
                case "seek-right" -> tunedTo(station + 1);
                case "seek-left" -> tunedTo(station - 1);
                case "play-1" -> tunedTo(first);
                case "play-2" -> tunedTo(second);
                case "set-1" -> new Panel(on, station, station, second);
                case "set-2" -> new Panel(on, station, first, station);
                default -> throw new IllegalArgumentException(action);
            };
        }

        private Panel tunedTo(int other) {
            return new Panel(on, Math.floorMod(other, BAND), first, second);
        }

        int sound() {
            return on ? station : SILENCE;
        }
    }

    public SwitchedRadio(UniformRandomProvider random) {
        super(new LabelledModel(machine(random.nextInt(STATES)), ACTIONS, List.of("sound"), VALUES));
    }

    private static MealyMachine machine(int current) {
        return Machines.moore(
                STATES,
                ACTIONS.size(),
                (state, action) -> Panel.of(state).after(ACTIONS.get(action)).state(),
                state -> Panel.of(state).sound(),
                current);
    }

    private static List<String> with(List<String> names, String last) {
        return Stream.concat(names.stream(), Stream.of(last)).toList();
    }

    public boolean isOn() {
        return panel().on();
    }

    /** The station that is playing, or would be. */
    public int station() {
        return panel().station();
    }

    /** The station that a button is set to. Buttons are numbered from 1. */
    public int preset(int button) {
        return button == 1 ? panel().first() : panel().second();
    }

    private Panel panel() {
        return Panel.of(Machines.stateOf(this));
    }
}
