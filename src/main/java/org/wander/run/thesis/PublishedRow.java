package org.wander.run.thesis;

import java.util.List;

/** A row of table 3.1. The times are for a program in C on a DEC MicroVAX II. */
public record PublishedRow(Environment environment, Version version, Costs costs) {
    public static final List<PublishedRow> TABLE = List.of(
            new PublishedRow(Environment.LITTLE_PRINCE, Version.P, new Costs(303, 102, 51, 0.1)),
            new PublishedRow(Environment.LITTLE_PRINCE, Version.M, new Costs(900, 622, 50, 0.2)),
            new PublishedRow(Environment.CAR_RADIO, Version.M, new Costs(27_695, 9_557, 1_146, 3.7)),
            new PublishedRow(Environment.GRID, Version.M, new Costs(583_195, 123_371, 9_403, 90.4)),
            new PublishedRow(Environment.RUBIKS_CUBE, Version.P, new Costs(58_311, 4_592, 2_296, 126.3)),
            new PublishedRow(Environment.RUBIKS_CUBE, Version.M, new Costs(188_405, 79_008, 2_874, 401.3)),
            new PublishedRow(Environment.REGISTER, Version.P, new Costs(270_771, 10_914, 5_457, 29.8)),
            new PublishedRow(Environment.REGISTER, Version.M, new Costs(52_436, 29_884, 300, 18.3)));

    /** What a learner had spent when it stopped. */
    public record Costs(double moves, double senses, double experiments, double seconds) {}

    /** The table's worlds. Each is a world type at its default size. */
    public enum Environment {
        LITTLE_PRINCE("Little Prince", "little-prince", 4),
        CAR_RADIO("Car Radio", "car-radio", 9),
        GRID("5 x 5 Grid", "grid", 27),
        RUBIKS_CUBE("Rubik's Cube", "rubiks-cube", 54),
        REGISTER("32-bit Register", "register", 64);

        final String title;
        final String worldType;
        final int diversity;

        Environment(String title, String worldType, int diversity) {
            this.title = title;
            this.worldType = worldType;
            this.diversity = diversity;
        }
    }

    /** The thesis's two programs. */
    public enum Version {
        P("permutation"),
        M("periodic");

        final String learnerType;

        Version(String learnerType) {
            this.learnerType = learnerType;
        }
    }
}
