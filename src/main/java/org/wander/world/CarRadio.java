package org.wander.world;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.model.LabelledModel;
import org.wander.model.Tables;
import org.wander.model.UpdateGraph;

/** A radio with three stations and two buttons that can be set to one (Schapire's thesis, section 3.6.1). */
public final class CarRadio extends ModelWorld {
    /** The stations from left to right. A station's number is also that of its value. */
    public static final List<String> STATIONS = List.of("rock", "classical", "news");

    private static final int PRESETS = 2;

    static final List<String> ACTIONS = List.of("seek-right", "seek-left", "play-1", "set-1", "play-2", "set-2");

    // The tuner and each preset is a dial. Class dial * BAND + k holds the station k to the right of that dial's.
    private static final int BAND = STATIONS.size();
    private static final int TUNER = 0;
    private static final int CLASSES = (1 + PRESETS) * BAND;

    public CarRadio(UniformRandomProvider random) {
        super(definition(random.ints(1 + PRESETS, 0, BAND).toArray()));
    }

    private static LabelledModel definition(int[] dials) {
        int[][] sources = {seek(1), seek(-1), copy(1, TUNER), copy(TUNER, 1), copy(2, TUNER), copy(TUNER, 2)};
        int[] values = Tables.of(CLASSES, c -> (dials[c / BAND] + c) % BAND);
        return new LabelledModel(new UpdateGraph(sources, new int[] {0}, values), ACTIONS, List.of("sound"), STATIONS);
    }

    private static int[] seek(int step) {
        return Tables.of(CLASSES, c -> c / BAND == TUNER ? Math.floorMod(c + step, BAND) : c);
    }

    private static int[] copy(int fromDial, int toDial) {
        return Tables.of(CLASSES, c -> c / BAND == toDial ? fromDial * BAND + c % BAND : c);
    }

    /** The station that is playing. */
    public int station() {
        return Graphs.valuesOf(this)[TUNER * BAND];
    }

    /** The station that a button is set to. Buttons are numbered from 1. */
    public int preset(int button) {
        return Graphs.valuesOf(this)[button * BAND];
    }
}
