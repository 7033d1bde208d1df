package org.wander.world;

import java.util.List;

/** A radio as its dials. */
final class NaiveRadio {
    private int station;
    private final int[] presets;

    NaiveRadio(int station, int... presets) {
        this.station = station;
        this.presets = presets;
    }

    String press(String control) {
        switch (control) {
            case "seek-right" -> station = (station + 1) % 3;
            case "seek-left" -> station = (station + 2) % 3;
            case "play-1" -> station = presets[0];
            case "play-2" -> station = presets[1];
            case "set-1" -> presets[0] = station;
            case "set-2" -> presets[1] = station;
            default -> {}
        }
        return List.of("rock", "classical", "news").get(station);
    }
}
